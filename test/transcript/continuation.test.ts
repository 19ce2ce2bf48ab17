import { expect, test } from 'vitest';
import { feedbackLine, finalMessageLine, startOfFinalMessage, storedLine } from '../../src/transcript/continuation';
import { createUser } from '../support/cli';
import { ingestInto } from '../support/history';
import { conversation, Session } from '../support/session';

test('written records read back as the stops and prompts that they stand for', async () => {
  const user = createUser();
  const { stops, prompts } = await ingestInto(user.save(conversation([['Shall I?', 'yes']])));
  const [stop] = stops;
  const stored = [prompts[0], stop, prompts[1]].map((each, index, all) => storedLine(each, all[index - 1]?.id ?? null));
  const continued = [finalMessageLine(stop), feedbackLine(stop, 'Go on.'), finalMessageLine(stop)];

  const read = await ingestInto(user.write('written.jsonl', [...stored, ...continued].join('')));
  const { id, time, sessionId, project, model } = stop;
  expect(read.stops).toMatchObject([
    { id, time, sessionId, project, model, message: 'Shall I?', reply: { text: 'yes' } },
    { message: 'Shall I?', sentBack: true },
    { message: 'Shall I?', stopHookActive: true },
  ]);
});

test.each([10, 600_000])('the final message starts at its first line, with a thought of %i characters', (length) => {
  const session = new Session().prompt('Fix it.').tool('Read', {});
  const before = session.text().length;
  session.assistant({ type: 'thinking', thinking: 'x'.repeat(length) }, { id: 'm' });
  session.assistant({ type: 'text', text: 'Done.' }, { id: 'm' });
  expect(startOfFinalMessage({ path: createUser().save(session), endOffset: session.text().length })).toBe(before);
});
