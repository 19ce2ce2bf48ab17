import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createUser } from '../support/cli';
import { corpus, readSharedLines, shared } from './material';

const audit = (from, ...flags) => createUser().json(['audit', '--from', from, ...flags]);
const recording = (name) => shared('recordings', name);
const isLogger = ({ hook }) => hook.includes('log-hook.sh');

// What each recording holds: [blocks, longest chain, cap overrides, blocks without a tool, errors].
const EXPECTED = {
  'block-context': [2, 1, 0, 1, 0],
  'block-exit2': [2, 1, 0, 1, 0],
  'block-exit2-v1.0.128': [2, 1, 0, 1, 0],
  'block-exit2-v2.0.77': [2, 1, 0, 1, 0],
  'block-exit2-v2.1.100': [2, 1, 0, 1, 0],
  'block-json': [2, 1, 0, 1, 0],
  'block-json-v1.0.128': [2, 1, 0, 1, 0],
  'block-json-v2.0.77': [2, 1, 0, 1, 0],
  'block-json-v2.1.100': [2, 1, 0, 1, 0],
  cap: [18, 9, 2, 18, 0],
  'cap-context': [9, 9, 1, 9, 0],
  'cap-env-0': [14, 14, 0, 14, 0],
  'cap-env-2': [3, 3, 1, 3, 0],
  'cap-with-tools': [21, 21, 1, 9, 0],
  goal: [1, 1, 0, 0, 0],
  'hook-async': [0, 0, 0, 0, 0],
  'hook-async-rewake': [1, 1, 0, 0, 0],
  'hook-continue-false': [0, 0, 0, 0, 0],
  'hook-error': [0, 0, 0, 0, 2],
  'hook-process': [0, 0, 0, 0, 1],
  'prompt-hook': [1, 1, 0, 0, 0],
};

/** These releases do not say which of two hooks gave a reason as JSON. */
const NAMELESS = ['block-json-v1.0.128', 'block-json-v2.0.77'];

test.each(Object.keys(EXPECTED))('the audit of %s agrees with what the hook itself logged', async (name) => {
  const { total, hooks } = await audit(recording(name));
  const logged = readSharedLines('recordings', name, 'hook-calls.jsonl').filter(
    (call) => call.hook_event_name === 'Stop',
  );

  expect([total.blocks, total.longestChain, total.capOverrides, total.blocksWithoutTool, total.errors]).toEqual(
    EXPECTED[name],
  );
  expect(hooks.find(isLogger)).toMatchObject({ calls: logged.length, blocks: 0, errors: 0 });
  expect(total.blocks - total.capOverrides).toBe(logged.filter((call) => call.stop_hook_active).length);
  expect(hooks.some(({ hook }) => hook === '(unnamed)')).toBe(NAMELESS.includes(name));
});

test('a goal is audited even where no hook was installed', async () => {
  const { hooks } = await audit(recording('goal-nohook'));
  expect(hooks).toMatchObject([{ hook: '/goal', calls: 2, blocks: 1, goalsMet: 1, tokensAfterBlocks: 300 }]);
});

test('every block in the corpus is found, and no reason is taken for an error', async () => {
  const records = readdirSync(corpus(), { recursive: true })
    .filter((file) => file.endsWith('.jsonl'))
    .flatMap((file) => readFileSync(join(corpus(), file), 'utf8').split('\n'))
    .filter((line) => line.includes('Stop hook feedback:'))
    .map((line) => JSON.parse(line));
  const feedback = records.filter(
    ({ type, message }) => type === 'user' && /^Stop hook feedback:/.test(message.content),
  );

  const user = createUser();
  const blocked = await user.jsonLines(['audit', '--from', corpus(), '--stops', 'blocks']);
  const failed = await user.jsonLines(['audit', '--from', corpus(), '--stops', 'errors']);
  const reasons = blocked.flatMap(({ live }) => live.blocks.map(({ reason }) => reason));

  expect(reasons).toHaveLength(new Set(feedback.map(({ uuid }) => uuid)).size);
  for (const { message } of feedback) expect(reasons.some((reason) => message.content.includes(reason))).toBe(true);
  const messages = failed.flatMap(({ live }) => live.errors.map(({ message }) => message));
  expect(messages.length).toBeGreaterThan(50);
  expect(messages.filter((message) => reasons.some((reason) => message.includes(reason)))).toEqual([]);
});
