import { expect, test } from 'vitest';
import { Conversation } from '../../src/transcript/conversation';
import { createUser } from '../support/cli';
import { Session } from '../support/session';

const endOf = (session) => Buffer.byteLength(session.text());
const whole = (session) => new Conversation().upTo({ path: createUser().save(session), endOffset: endOf(session) });

test('a conversation ends at its stop, and leaves out rewound branches and subagents', () => {
  const session = new Session().prompt('Fix it.').stop('Shall I?').prompt('no').stop('Left.');
  const beforeRewind = endOf(session);
  session.rewind(session.stopIds[0]).prompt('yes').stop('Counting.', { isSidechain: true });
  session.tool('Bash', { command: 'make' }, {}, { content: 'no rule', isError: true }).stop('It fails.');
  const path = createUser().save(session);

  const start = '[User]\nFix it.\n\n[Assistant]\nShall I?\n\n[User]\n';
  const work = '[Tool call: Bash]\n{"command":"make"}\n\n[Tool error]\nno rule';
  const early = `${start}no\n\n[Assistant]\nLeft.`;
  const late = `${start}yes\n\n${work}\n\n[Assistant]\nIt fails.`;
  const conversation = new Conversation();
  const texts = [beforeRewind, endOf(session), beforeRewind].map((endOffset) => conversation.upTo({ path, endOffset }));
  expect(texts).toEqual([early, late, early]);
});

test('a conversation starts at the last compaction', () => {
  const session = new Session().prompt('Old.').stop('Older.').rewind(null);
  session.add({ type: 'system', subtype: 'compact_boundary' }).user('Summary.').stop('New.');
  expect(whole(session)).toBe('[User]\nSummary.\n\n[Assistant]\nNew.');
});

test('long tool output keeps both ends, and a long conversation its latest part', () => {
  const session = new Session().prompt('The first words.').stop('x'.repeat(500_000)).prompt('Test it.');
  const text = whole(session.tool('Bash', {}, {}, { content: `START${'y'.repeat(90_000)}END` }));
  expect(text).toMatch(/^\[The earlier conversation is left out.\]\n\nx+\n.*STARTy+\n\[…\]\ny+END$/s);
  expect(text.length).toBeLessThan(401_000);
});
