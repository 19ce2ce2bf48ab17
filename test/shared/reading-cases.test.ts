import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { payloadText } from '../../src/hooks/payload';
import { ingestInto } from '../support/history';
import { readSharedLines, shared } from './material';

const read = (...name) => ingestInto(shared('cases', ...name));
const replies = ({ stops }) => stops.map(({ reply }) => reply?.text ?? null);

test.each(readdirSync(shared('cases/recordings')))('each payload of %s equals what the client sent', async (name) => {
  const { stops } = await read('recordings', name);
  const calls = readSharedLines('cases/recordings', name, 'hook-calls.jsonl');
  const payloads = stops.map((stop, index) => payloadText(stop, { transcriptPath: calls[index]?.transcript_path }));
  expect(payloads).toEqual(calls.map((call) => `${JSON.stringify(call)}\n`));
});

test.each([
  ['recordings/typed-during-hook', ['yes', 'keep going', null]],
  ['recordings/loop-wakeup', [null, 'Thanks.', null]],
  [
    'recordings/skill-replies',
    ['/ship mugs', '/stock now', 'yes', '/init', 'keep going', 'go on', '/plan add a discount', null],
  ],
  ['sdk-front-end/history', ['yes', 'go ahead', 'the header row is missing', null, null, null, null]],
  ['ci-event/history', [null, null]],
  ['same-message-id/history', ['keep going', 'keep going', 'keep going', null]],
])('the replies of %s', async (name, expected) => {
  expect(replies(await read(name))).toEqual(expected);
});

test('a garbled message is damage, and no stop', async () => {
  expect(await read('garbled-message/history')).toMatchObject({ stops: [{ message: 'Done.' }], damage: [{ line: 4 }] });
});

test('a queued prompt without a uuid counts', async () => {
  expect((await read('queued-without-uuid/history')).prompts).toHaveLength(2);
});
