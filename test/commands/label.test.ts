import { readFileSync, rmSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readReply, readStop } from '../../src/classify';
import { createUser, parseLines } from '../support/cli';
import { storeRun } from '../support/runs';
import { conversation, Session } from '../support/session';
import { hasTerminal, runOnTerminal } from '../support/terminal';

function setUp() {
  const user = createUser();
  const session = conversation([
    ['The models are done. Shall I do the views?', 'yes'],
    ['The views are done.', 'hmm, the purple one \u001b[2Jperhaps'],
    ['The header is purple now.', 'thanks'],
    ['You are welcome.'],
  ]);
  const transcript = user.save(session);
  const kinds = async (who = user) => (await who.jsonLines(['stops'])).map(({ reply }) => reply?.kind ?? null);
  return { user, session, transcript, ids: session.stopIds, kinds };
}

describe('label ID KIND', () => {
  test('wins in the lists, the scoreboard and a run made before it', async () => {
    const { user, ids, kinds } = setUp();
    await storeRun(user, ({ ending }) => (ending === 'offer' ? 'block' : 'allow'));
    expect((await user.json(['runs', 'last'])).caught).toBe(1);

    const { status, stdout } = await user.run(['label', ids[2].slice(0, 8), 'Keep going']);

    expect([status, stdout]).toEqual([
      0,
      `The reply to ${ids[2].slice(0, 8)} is now labelled keep-going (it was other).\n`,
    ]);
    expect((await kinds())[2]).toBe('keep-going');
    expect((await user.json(['scoreboard'])).weeks.at(-1).keepGoing).toBe(1);
    expect((await user.json(['runs', 'last'])).caught).toBe(0.5);
  });

  test('takes several ids, all or none', async () => {
    const { user, ids, kinds } = setUp();
    const before = await kinds();
    expect((await user.run(['label', ids[0], 'zzz', 'no'])).status).toBe(1);
    expect(await kinds()).toEqual(before);
    await user.run(['label', ids[0], `${ids[1]},${ids[2]}`, 'no']);
    expect(await kinds()).toEqual(['no', 'no', 'no', null]);
    await user.run(['label', ids[0], ids[1], ids[2], '--clear']);
    expect(await kinds()).toEqual(before);
  });

  test('outlives new lines, new phrases and the transcript', async () => {
    const { user, session, transcript, ids, kinds } = setUp();
    await user.run(['label', ids[0], 'no']);
    user.save(session.prompt('keep going'));
    user.write('.config/stopscore/config.yaml', 'phrases:\n  answer: [yes]\n');
    expect((await kinds())[0]).toBe('no');
    rmSync(transcript);
    expect((await kinds())[0]).toBe('no');
  });

  test('is taken off by --clear', async () => {
    const { user, ids } = setUp();
    await user.run(['label', ids[0], 'no']);
    expect(await user.json(['label', ids[0], '--clear'])).toEqual({
      id: ids[0],
      kind: 'yes',
      was: 'no',
      labelled: false,
    });
    expect((await user.run(['label', '--export'])).stdout).toBe('');
  });

  test('stays with the old reply after a rewind', async () => {
    const { user, session, ids, kinds } = setUp();
    await user.run(['label', ids[0], 'answer']);
    user.save(session.rewind(ids[0]).prompt('no'));
    expect((await kinds())[0]).toBe('no');
  });

  test('takes the id of a prompt that answers no stop', async () => {
    const user = createUser();
    const session = new Session().prompt('Fix the cart').apiError().prompt('giddy up');
    const id = session.parent;
    user.save(session.stop('Fixed.'));
    await user.run(['label', id.slice(0, 8), 'keep-going']);
    expect((await user.jsonLines(['prompts', '--kind', 'keep-going'])).map((prompt) => prompt.id)).toEqual([id]);
  });

  test('names a bad id, kind or combination, and changes nothing', async () => {
    const { user, ids } = setUp();
    const attempts = [
      [['zzz', 'yes'], 1, '"zzz"'],
      [['', 'yes'], 1, 'No stop has an id'],
      [[ids[3], 'yes'], 1, 'has no reply'],
      [[ids[0], 'maybe'], 2, '"maybe" is not a kind'],
      [[ids[0]], 2, 'Name the kind'],
      [[ids[0], 'no', '--clear'], 2, '--clear takes an id and no kind'],
      [[ids[0], 'no', '--export'], 2, 'either an id or --export'],
      [[ids[0], 'no', '--verdict', 'block'], 2, 'does not go with an id'],
      [['--max-cost', '1'], 2, 'goes with --ask-model'],
      [[], 2, 'needs a terminal'],
    ];
    for (const [args, status, cause] of attempts) {
      expect(await user.run(['label', ...args])).toMatchObject({ status, stderr: expect.stringContaining(cause) });
    }
    expect((await user.run(['label', '--export'])).stdout).toBe('');
  });
});

describe('label files', () => {
  test('carry labels to another database, and hold no conversation', async () => {
    const { user, session, ids, kinds } = setUp();
    await user.run(['label', ids[0], 'no']);
    await user.run(['label', ids[1], 'answer']);
    await user.run(['label', '--export', 'labels.jsonl']);
    expect(parseLines(readFileSync(user.path('labels.jsonl'), 'utf8'))).toEqual([
      { id: ids[0], kind: 'no', promptId: expect.any(String) },
      { id: ids[1], kind: 'answer', promptId: expect.any(String) },
    ]);

    const other = createUser();
    other.save(session);
    expect(await other.json(['label', '--import', user.path('labels.jsonl')])).toEqual({ imported: 2, unknown: 0 });
    expect(await kinds(other)).toEqual(['no', 'answer', 'other', null]);
  });

  test('are never written over', async () => {
    const { user } = setUp();
    const path = user.write('labels.jsonl', 'mine');
    expect(await user.run(['label', '--export', path])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('exists'),
    });
    expect(readFileSync(path, 'utf8')).toBe('mine');
  });

  test('are read as Windows saves them and people type them, at any length', async () => {
    const { user, ids, kinds } = setUp();
    const line = `{"ID": "${ids[0].slice(0, 8)}", "Kind": "Keep Going"}\r\n  \r\n`;
    user.write('labels.jsonl', `\ufeff${line.repeat(100)}{"id":"${ids[2]}","kind":"no"}`);
    expect((await user.run(['label', '--import', 'labels.jsonl'])).stdout).toBe('Imported 2 labels.\n');
    expect(await kinds()).toMatchObject({ 0: 'keep-going', 2: 'no' });
  });

  test('are refused whole for one bad line, which is named', async () => {
    const { user, ids } = setUp();
    const faults = {
      '{"id":': 'one JSON object a line',
      null: 'one JSON object a line',
      [`{"id":"${ids[1]}","kind":"maybe"}`]: '"maybe" is not a kind',
      '{"id":"zzz","kind":"yes"}': 'no reply for the id "zzz"',
      [`{"id":"${ids[0]}","kind":"answer"}`]: 'line 1 gives',
    };
    for (const [line, cause] of Object.entries(faults)) {
      user.write('labels.jsonl', `{"id":"${ids[0]}","kind":"no"}\n\n${line}\n`);
      const { status, stderr } = await user.run(['label', '--import', 'labels.jsonl']);
      expect(status).toBe(1);
      expect(stderr).toContain('labels.jsonl is wrong at line 3');
      expect(stderr).toContain(cause);
    }
    expect((await user.run(['label', '--export'])).stdout).toBe('');
  });

  test('may hold ids of another history with --skip-unknown', async () => {
    const { user, ids } = setUp();
    user.write('labels.jsonl', `{"id":"zzz","kind":"no"}\n{"id":"${ids[0]}","kind":"no"}\n`);
    expect(await user.json(['label', '--import', 'labels.jsonl', '--skip-unknown'])).toEqual({
      imported: 1,
      unknown: 1,
    });
  });
});

describe.runIf(hasTerminal)('label on a terminal', () => {
  function review(user, keys, ...flags) {
    // These phrases leave no doubt about two of the replies, so the order does not depend on the reader's weights.
    user.write('.config/stopscore/config.yaml', "phrases:\n  other: [thanks]\n  'yes': ['yes']\n");
    return runOnTerminal(user, ['label', ...flags], 'q quit', keys);
  }

  const labelsOf = async (user) => (await user.jsonLines(['label', '--export'])).map(({ id, kind }) => [id, kind]);

  test('starts with the least certain reply, and saves a key at once', async () => {
    const { user, ids } = setUp();
    const { status, screen } = await review(user, 'a\u0003');
    expect(status).toBe(0);
    expect(screen).toMatch(/1 of 3.*The views are done\..*the purple one perhaps.*Read as.*2 of 3.*Saved 1 label/s);
    expect(screen).not.toContain('\u001b');
    expect(await labelsOf(user)).toEqual([[ids[1], 'answer']]);
  });

  test('puts a doubt between needless and not before one between two other kinds', async () => {
    const user = createUser();
    const pairs = [
      ['Half of it is done. Shall I do the rest?', 'the second half then'],
      ['Half of it is done. Shall I do the rest?', 'fine by me I guess'],
      ['Shall I add the tests?', 'add the unit ones'],
      ['Which table holds the prices?', 'it is not in the orders table, the prices are wrong there, look at the list'],
      ['The header is purple now.', 'it looks a bit dark on my screen and the logo moved'],
      ['Which port does it use?', 'the log says 8080 but that seems wrong'],
    ];
    user.save(conversation(pairs));
    const readings = pairs.map(([message, text]) => ({ text, ...readReply(text, readStop(message)) }));
    const order = (key) => readings.toSorted((one, other) => key(one) - key(other)).map(({ text }) => text);
    const expected = order(({ needless }) => Math.abs(needless - 0.5));
    expect(expected).not.toEqual(order(({ confidence }) => confidence));
    const { screen } = await review(user, 'sssssq');
    expect(order(({ text }) => screen.indexOf(text))).toEqual(expected);
  });

  test('skips, agrees with Enter, and undoes even the last answer', async () => {
    const { user, ids } = setUp();
    await review(user, 'uks\ruuuns\rq');
    expect(await labelsOf(user)).toEqual([
      [ids[0], 'yes'],
      [ids[1], 'no'],
    ]);
  });

  test("goes through only a run's blocks", async () => {
    const { user } = setUp();
    await storeRun(user, ({ message }) => (message.includes('purple now') ? 'block' : 'allow'));
    expect((await review(user, 'q', '--verdict', 'block')).screen).toMatch(/1 of 1.*The header is purple now/s);
  });

  test('does not show a labelled reply again', async () => {
    const { user, ids } = setUp();
    await user.run(['label', ids[1], 'answer']);
    expect((await review(user, 'q')).screen).toMatch(/1 of 2.*The header is purple now/s);
  });
});
