import { expect, test } from 'vitest';
import { REPLY_KINDS } from '../../src/shared/history';
import { replay, userWith } from '../support/replay';
import { conversation } from '../support/session';

test('a replay that cannot start still prints every kind of reply', async () => {
  const { status, result } = await replay(userWith(), ['missing.yaml']);
  expect(status).toBe(1);
  expect(Object.keys(result.byReply)).toEqual([...REPLY_KINDS, 'none']);
  expect(result).toMatchObject({ run: null, stops: 0, byReply: { yes: { stops: 0, block: 0 } }, caught: null });
});

test('a list is scored alike when it is replayed and when its run is read again', async () => {
  const pairs = [
    ['Shall I do the views?', 'yes'],
    ['Shall I drop the table?', 'yes'],
    ['Want me to rename it?', 'no'],
    ['Done.'],
  ];
  const user = userWith(conversation(pairs));
  const list = user.write('list.yaml', 'block:\n  offers:\n    ending: [shall i, want me to]\n');
  const { patterns: _, ...fresh } = await user.json(['replay', list]);
  expect(fresh.toRead).toMatchObject({ objected: [{ reply: { kind: 'no' } }], risky: [{ risk: 'deleting' }] });
  expect(await user.json(['runs', 'last'])).toEqual(fresh);
});
