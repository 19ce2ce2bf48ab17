import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readJudgement } from '../../src/hooks/judge';
import { combine, readCommandResult } from '../../src/hooks/verdict';

const hook = { type: 'command', command: 'check', label: 'check', timeoutMs: 1000, async: false };
const read = (result, more = {}) =>
  readCommandResult({ ...hook, ...more }, { status: 0, stdout: '', stderr: '', heldPipes: false, ...result });
const BLOCK = '{"decision":"block","reason":"Go on."}';
const context = (event) => JSON.stringify({ hookSpecificOutput: { hookEventName: event, additionalContext: 'More.' } });

test.each([
  ['silence', {}, 'allow', undefined],
  ['a JSON block after a byte-order mark', { stdout: `\ufeff${BLOCK}\r\n` }, 'block', undefined],
  ['a JSON block from a crash', { stdout: BLOCK, status: 139 }, 'block', undefined],
  ['context for Stop', { stdout: context('Stop') }, 'block', undefined],
  ['approval with exit 2', { stdout: '{"decision":"approve"}', status: 2 }, 'block', undefined],
  ['continue:false with exit 2', { stdout: '{"continue":false}', status: 2 }, 'allow', undefined],
  ['two log objects', { stdout: '{"a":1}\n{"b":2}' }, 'allow', undefined],
  ['a missing command', { status: 127 }, 'error', undefined],
  ['a block before a timeout', { stdout: BLOCK, status: null, cutOff: 'timeout' }, 'error', undefined],
  ['exit 2 with held pipes', { status: 2, heldPipes: true }, 'block', undefined],
  ['a JSON block with held pipes', { stdout: BLOCK, heldPipes: true }, 'error', 'held-pipes'],
  ['a log line before the JSON', { stdout: `checking\n${BLOCK}` }, 'allow', 'text-around-json'],
  ['braces that do not parse', { stdout: '{decision: block}' }, 'error', 'invalid-json'],
  ['the decision "deny"', { stdout: '{"decision":"deny"}' }, 'error', 'invalid-field'],
  ['a null reason', { stdout: '{"decision":"block","reason":null}' }, 'error', 'invalid-field'],
  ['ok:false', { stdout: '{"ok":false}' }, 'allow', 'misplaced-field'],
  ['context for another event', { stdout: context('PreToolUse'), status: 2 }, 'error', 'wrong-event'],
  ['exit 1', { status: 1, stderr: 'Go on.' }, 'error', 'exit-1'],
  ['exit 2 about a missing file', { status: 2, stderr: 'x: No such file' }, 'error', 'no-such-file'],
])('the client reads %s as it was seen to', (_, result, verdict, fault) => {
  const reading = read(result);
  expect([reading.verdict, reading.fault]).toEqual([verdict, fault]);
});

test('an async hook allows, and its lost block is noticed', () => {
  expect(read({ status: 2 }, { async: true })).toMatchObject({ verdict: 'allow', fault: 'async' });
});

test('exit 2 names the hook and keeps stderr untrimmed', () => {
  expect(read({ status: 2, stderr: ' Go on.\n' }).reason).toBe('[check]:  Go on.\n');
});

test('among several hooks a block wins, then an error, and continue:false beats the block', () => {
  const [block, error, allow] = [read({ stdout: BLOCK }), read({ status: 3 }), read({})];
  expect(combine([allow, error, block]).verdict).toBe('block');
  expect(combine([allow, error]).verdict).toBe('error');
  expect(combine([allow, { verdict: 'skipped', reason: 'no network' }]).verdict).toBe('skipped');
  expect(combine([block, read({ stdout: '{"continue":false}' })]).verdict).toBe('allow');
});

test('whatever a hook prints, only an allow comes without a reason', () => {
  const stdout = fc.oneof(fc.string(), fc.json());
  const property = fc.property(stdout, fc.string(), fc.integer({ min: 0, max: 3 }), (out, stderr, status) => {
    const { verdict, reason } = read({ stdout: out, stderr, status });
    expect(reason === null).toBe(verdict === 'allow');
  });
  fc.assert(property, { seed: 1 });
});

test.each([
  ['{"ok":true}', 'allow'],
  ['```json\n{"ok":false,"reason":"No."}\n```', 'block'],
  ['{"ok":false,"impossible":true}', 'allow'],
  ['{"ok":"false"}', 'error'],
  ['Not yet.', 'error'],
])("a judge's answer %j is read as %s", (answer, verdict) => {
  expect(readJudgement({ prompt: 'Done?' }, answer).verdict).toBe(verdict);
});
