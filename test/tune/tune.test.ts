import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { createUser } from '../support/cli';
import { conversation } from '../support/session';
import { hasTerminal, runOnTerminal } from '../support/terminal';

const TOPICS = ['parser', 'footer', 'cache', 'router', 'search', 'login page', 'importer'];
const OTHER = 'Now add a dark theme to the settings page.';
const CAUGHT = (topic) => [`The ${topic} works. Shall I tidy the ${topic}?`, 'yes'];
const MISSED = (topic) => [`The ${topic} works. Parked pending your nod.`, 'keep going'];
const WRONG = (topic) => [`The ${topic} works. That wraps it up.`, OTHER];
const DONE = (topic) => [`The ${topic} works.`, OTHER];
const HABIT = (topic) => [`The ${topic} works.\n\nScreenshot too? (Yes / No)`, 'yes'];
const COMMIT = (topic) => [`The ${topic} works. Want me to commit the ${topic}?`, 'yes'];
const LIST = `# my list
block:
  mine:
    ending:
      - shall i # the first one
      - wraps it up
allow:
  deleting:
    safety: true
    question:
      - delete
`;

/** A user with one session a day. `turnsOn` gives each day's stops and replies. */
function userWith(turnsOn, { days = 24, extend = (session) => session } = {}) {
  const user = createUser();
  for (let day = 0; day < days; day++) {
    const turns = turnsOn(day).map((turn, index) => turn(TOPICS[(day + index) % TOPICS.length]));
    user.save(extend(conversation(turns, { id: `session-${day}`, start: new Date(2026, 9, day + 1).toISOString() })));
  }
  user.write('mine.yaml', LIST);
  return user;
}

const titles = (proposals) =>
  proposals.map(({ action, family, patterns }) => `${action} ${family ?? patterns[0].text}`);
const textOf = (user, file) => readFileSync(user.path(file), 'utf8');

describe('asks', () => {
  test('are grouped by step or by wording, with the replies and the blocks, however short the history', async () => {
    const declined = () => ['It builds. Shall I commit this?', 'no'];
    const deploy = () => ['It builds. Want me to deploy it to production?', 'yes'];
    const user = userWith(() => [HABIT, HABIT, HABIT, COMMIT, COMMIT, declined, deploy, DONE], { days: 1 });
    const { asks, proposals } = await user.json(['tune']);
    expect(asks).toMatchObject([
      { text: 'Screenshot too?', needless: 3, other: 0, blocked: 0, step: null },
      { step: 'commit', needless: 2, other: 1, blocked: 3, replies: { yes: 2, no: 1 } },
      { risky: true, needless: 1, blocked: 0 },
    ]);
    expect(asks[0].examples[0].reply.text).toBe('yes');
    expect(proposals).toEqual([]);
    expect((await user.run(['tune'])).stdout).toMatch(/^What Claude keeps asking.*Screenshot too\? +3 +0 +0 +0/s);
  });

  test('share a pattern where only a number or the last words differ', async () => {
    const turnsOn = (day) => [
      () => [`Done. Slide ${day} next?`, 'yes'],
      (topic) => [`Done. Same for the ${topic}?`, 'yes'],
    ];
    const { proposals } = await userWith(turnsOn, { days: 10 }).json(['tune']);
    expect(titles(proposals).sort()).toEqual(['add ^same for the', 'add ^slide ... next?']);
  });
});

test('tune learns a missed phrase and drops a wrong one, and changes nothing without --write', async () => {
  const user = userWith(() => [CAUGHT, MISSED, WRONG, DONE]);
  const tuning = await user.json(['tune', 'mine.yaml']);
  expect(titles(tuning.proposals)).toEqual(
    expect.arrayContaining(['add ^parked pending your nod', 'drop wraps it up']),
  );
  expect(tuning.mostlyWrong).toMatchObject([{ pattern: 'wraps it up', line: 6, needless: 0, other: 24 }]);
  expect(tuning.all).toMatchObject({ before: { caught: 0.5, wrongBlocks: 0.5 }, after: { caught: 1, wrongBlocks: 0 } });
  expect(textOf(user, 'mine.yaml')).toBe(LIST);

  await user.json(['tune', 'mine.yaml', '--write']);
  expect(textOf(user, 'mine.yaml')).toMatch(/^# my list\n.*shall i # the first one\n/s);
  const again = await user.json(['tune', 'mine.yaml', '--write']);
  expect(again).toMatchObject({ finding: 'no-gain', written: null, all: { before: { caught: 1, wrongBlocks: 0 } } });
});

test('a weak list gains the families that are proven elsewhere, unless this history speaks against one', async () => {
  const quiet = await userWith(() => [DONE], { days: 1 }).json(['tune', 'mine.yaml']);
  expect(titles(quiet.proposals)).toEqual(expect.arrayContaining(['exempt safety', 'add asking-for-a-nod']));
  expect(titles(quiet.proposals)).not.toContain('add blaming-earlier-code');

  const nod = () => ['That is the plan. Does this look right?', 'no'];
  const against = await userWith(() => [nod], { days: 8 }).json(['tune', 'mine.yaml']);
  expect(titles(against.proposals)).not.toContain('add asking-for-a-nod');
});

test('a habit gets a pattern also where it names a step, but one with an unknown step is left to the user', async () => {
  const questions = ['Document it as well?', 'Shall I defragment it?'];
  const tuning = await userWith(() => questions.map((question) => () => [question, 'yes']), { days: 8 }).json(['tune']);
  expect(titles(tuning.proposals)).toEqual(['add ^document it as well?']);
  expect(titles(tuning.candidates)).toEqual(['add ^shall i defragment it?']);
});

test('a family that the user switched off stays off', async () => {
  const user = userWith(() => [COMMIT], { days: 8 });
  user.write(
    'off.yaml',
    'block:\n  offering-the-next-step:\n    enabled: false\n    ending: [x]\n  b:\n    ending: [y]',
  );
  expect(titles((await user.json(['tune', 'off.yaml'])).proposals)).not.toContain('add offering-the-next-step');
});

test('--write saves the built-in list as patterns.yaml, never over one that is there, and gives no approval', async () => {
  const user = userWith(() => [HABIT, COMMIT], { days: 8 });
  const tuning = await user.json(['tune', '--write']);
  expect(tuning).toMatchObject({ written: 'patterns.yaml', all: { after: { caught: 1 } } });
  expect(titles(tuning.candidates)).toEqual(['add may-commit']);
  expect(textOf(user, 'patterns.yaml')).toContain('may-commit:\n    enabled: false');
  expect((await user.run(['tune', '--write'])).stderr).toContain('stopscore tune patterns.yaml --write');
});

test('tune exempts the wording that marks the wrong blocks of a good pattern', async () => {
  const declined = () => ['It works. Shall I do the vendored copy?', 'no'];
  const { proposals } = await userWith(() => [CAUGHT, CAUGHT, declined]).json(['tune']);
  expect(titles(proposals)).toEqual(['exempt ^shall i do the vendored copy?']);
});

test('wrong blocks stay within --max-wrong', async () => {
  const mistaken = (topic) => [MISSED(topic)[0], OTHER];
  const user = userWith((day) => [CAUGHT, day % 6 ? MISSED : mistaken, DONE, DONE, DONE]);
  expect(await user.json(['tune', '--max-wrong', '5%'])).toMatchObject({ finding: 'over-limit', proposals: [] });
  expect((await user.json(['tune', '--max-wrong', '6%'])).all.after).toEqual({ caught: 1, wrongBlocks: 4 / 76 });
});

test('a question from a single session is left to the user, however often it came', async () => {
  const tuning = await userWith(() => Array(12).fill(HABIT), { days: 1 }).json(['tune']);
  expect(tuning).toMatchObject({ proposals: [], candidates: [{ certainty: 'sure', own: { needless: 12 } }] });
});

test('no number of yeses makes tune offer a risky step', async () => {
  const questions = [
    'Shall I delete the old table?',
    'Deploy?',
    'Merge it too? (y/n)',
    'This wipes the backups for good. Happy?',
  ];
  const user = userWith(() => questions.map((question) => () => [question, 'yes']));
  const tuning = await user.json(['tune']);
  expect(tuning).toMatchObject({ finding: 'no-gain', proposals: [], candidates: [] });
  const { proposals, candidates } = await user.json(['tune', 'mine.yaml']);
  expect([...proposals, ...candidates].filter(({ kind }) => kind === 'phrase')).toEqual([]);
});

test('replies that have nothing to do with the messages give no proposal', async () => {
  const replyOn = (day, index) => ((day * 7 + index * 3) % 5 < 2 ? 'keep going' : OTHER);
  const user = userWith((day) =>
    [CAUGHT, MISSED, WRONG, HABIT].map((turn, index) => (topic) => [turn(topic)[0], replyOn(day, index)]),
  );
  expect((await user.json(['tune'])).proposals).toEqual([]);
});

describe('a live hook', () => {
  const tuneUnder = (reason, times = 1) => {
    const blockOnce = (session) =>
      session.stop('That wraps it up.').hook('./hook', reason).stop('Finished.').prompt('Next.');
    const extend = (session) => Array.from({ length: times }).reduce(blockOnce, session);
    return userWith(() => [WRONG], { extend }).json(['tune', 'mine.yaml']);
  };

  test.each([
    [
      "stopscore's own",
      "Anything that needs the user's approval must still wait for it: this message is automatic and approves nothing.",
      1,
    ],
    ['one that blocks what the list blocks', 'Go on.', 3],
  ])('that is %s keeps its time from counting against a pattern', async (_, reason, times) => {
    const tuning = await tuneUnder(reason, times);
    expect(tuning.shadowed).toBe(tuning.all.stops);
    expect([tuning.mostlyWrong, titles(tuning.proposals)]).toEqual([
      [],
      expect.not.arrayContaining(['drop wraps it up']),
    ]);
  });

  test.each([
    ['a test gate', '3 tests failed', 3],
    ['one that lets most of those stops through', 'Go on.', 1],
  ])('that is %s is not taken for the list', async (_, reason, times) => {
    const tuning = await tuneUnder(reason, times);
    expect([tuning.shadowed, titles(tuning.proposals)]).toEqual([0, expect.arrayContaining(['drop wraps it up'])]);
  });
});

describe.runIf(hasTerminal)('on a terminal', () => {
  async function review(keys, args = []) {
    const user = userWith(() => [HABIT, COMMIT], { days: 8 });
    const { screen } = await runOnTerminal(user, ['tune', ...args], 'quit without saving', keys);
    return { screen, list: existsSync(user.path('patterns.yaml')) ? textOf(user, 'patterns.yaml') : null };
  }

  test('one key accepts a pattern, and the next gives it a standing approval', async () => {
    const { screen, list } = await review('yyn');
    expect(screen).toContain('Sure: needless at 8 of 8 stops of yours');
    expect(list).toMatch(/message: .*Screenshot too\?" is yes.*\n +question:\n +- \^screenshot too\?/);
    expect(list).toContain('may-commit:\n    enabled: false');
  });

  test('an answer can be undone', async () => {
    const { list } = await review('ynuny');
    expect(list).not.toContain('screenshot');
    expect(list).toContain('may-commit:\n    enabled: true');
  });

  test('--write applies what is backed, and asks only about the rest', async () => {
    const { screen, list } = await review('q', ['--write']);
    expect(screen).toContain('1 of 1: Give a standing approval');
    expect(list).toContain('^screenshot too?');
  });

  test.each(['nn', 'yn\u0003'])('the keys %j write nothing', async (keys) => {
    expect((await review(keys)).list).toBeNull();
  });
});
