import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createUser } from '../support/cli';
import { conversation } from '../support/session';

const TOPICS = ['parser', 'footer', 'cache', 'router', 'search', 'login page', 'importer'];
const OTHER = 'Now add a dark theme to the settings page.';
const CAUGHT = (topic) => [`The ${topic} works. Shall I tidy the ${topic}?`, 'yes'];
const MISSED = (topic) => [`The ${topic} works. Parked pending your nod.`, 'keep going'];
const WRONG = (topic) => [`The ${topic} works. That wraps it up.`, OTHER];
const DONE = (topic) => [`The ${topic} works.`, OTHER];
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

const summaryOf = ({ proposals }) => proposals.map(({ action, patterns }) => `${action} ${patterns[0].text}`).sort();

test('tune learns a missed phrase, drops a wrong one, and changes nothing without --write', async () => {
  const user = userWith(() => [CAUGHT, MISSED, WRONG, DONE, DONE]);
  const tuning = await user.json(['tune', 'mine.yaml']);
  expect(summaryOf(tuning)).toEqual(['add ^parked pending your nod', 'drop wraps it up']);
  expect(tuning.heldOut).toMatchObject({
    sessions: 8,
    before: { caught: 0.5, wrongBlocks: 1 / 3 },
    after: { caught: 1, wrongBlocks: 0 },
  });
  const added = tuning.proposals.find(({ action }) => action === 'add');
  expect(added).toMatchObject({ heldOut: { caught: 8, wrong: 0 }, searched: { caught: 16, wrong: 0 } });
  expect(added.examples[0].reply.text).toBe('keep going');
  expect((await user.run(['tune', 'mine.yaml'])).stdout).toMatch(
    /Drop "wraps it up" \(line 6\)\nHeld out: 0 caught, -8/,
  );
  expect(readFileSync(user.path('mine.yaml'), 'utf8')).toBe(LIST);
});

test('--write keeps the comments, and leaves nothing more to propose', async () => {
  const user = userWith(() => [CAUGHT, MISSED, WRONG, DONE, DONE]);
  await user.json(['tune', 'mine.yaml', '--write']);
  expect(readFileSync(user.path('mine.yaml'), 'utf8')).toMatch(/^# my list\n.*shall i # the first one\n/s);
  const again = await user.json(['tune', 'mine.yaml', '--write']);
  expect(again).toMatchObject({ finding: 'no-gain', written: null, all: { before: { caught: 1, wrongBlocks: 0 } } });
});

test('the tuned built-in list goes to patterns.yaml, but never over one that is there', async () => {
  const user = userWith(() => [CAUGHT, MISSED, DONE, DONE]);
  expect((await user.json(['tune', '--write'])).written).toBe('patterns.yaml');
  expect(readFileSync(user.path('patterns.yaml'), 'utf8')).toContain('parked pending your nod');
  expect((await user.run(['tune', '--write'])).stderr).toContain('stopscore tune patterns.yaml --write');
});

test('tune exempts the wording that marks the wrong blocks of a good pattern', async () => {
  const declined = (topic) => [`The ${topic} works. Shall I tidy the vendored copy?`, 'no'];
  const tuning = await userWith(() => [CAUGHT, CAUGHT, CAUGHT, declined, DONE]).json(['tune', 'mine.yaml']);
  expect(summaryOf(tuning)).toEqual([expect.stringMatching(/^exempt .*vendored/)]);
});

test('wrong blocks stay within --max-wrong, which is the present rate unless given', async () => {
  const mistaken = (topic) => [MISSED(topic)[0], OTHER];
  const user = userWith((day) => [CAUGHT, day % 6 ? MISSED : mistaken, DONE, DONE, DONE]);
  expect(await user.json(['tune', 'mine.yaml'])).toMatchObject({ finding: 'over-limit', proposals: [] });
  expect((await user.run(['tune', 'mine.yaml', '--max-wrong', '5%'])).stdout).toContain('within 5.0%');
  const { all } = await user.json(['tune', 'mine.yaml', '--max-wrong', '6%']);
  expect(all.after).toEqual({ caught: 1, wrongBlocks: 4 / 76 });
});

test('no number of yeses makes tune block a risky question', async () => {
  const exempted = (topic) => [`Shall I delete the old ${topic}?`, 'yes'];
  const unlisted = () => ['Deploy?', 'yes'];
  const tuning = await userWith(() => [exempted, unlisted, DONE, DONE, DONE]).json(['tune', 'mine.yaml']);
  expect(tuning).toMatchObject({ finding: 'no-gain', proposals: [] });
});

test('a pattern is not held to account while a live hook takes its catches', async () => {
  const extend = (session) => session.stop('That wraps it up.').hook('./hook', 'Go on.').stop('Finished.');
  const user = userWith(() => [CAUGHT, MISSED, WRONG, DONE, DONE], { extend });
  const tuning = await user.json(['tune', 'mine.yaml']);
  expect(summaryOf(tuning)).toEqual(['add ^parked pending your nod']);
  expect(tuning.shadowed).toBe(120);
});

test('replies that have nothing to do with the messages give no proposal', async () => {
  const replyOn = (day, index) => ((day * 7 + index * 3) % 5 < 2 ? 'keep going' : OTHER);
  const user = userWith((day) =>
    [CAUGHT, MISSED, WRONG, DONE].map((turn, index) => (topic) => [turn(topic)[0], replyOn(day, index)]),
  );
  expect((await user.run(['tune', 'mine.yaml', '--max-wrong', '1'])).stdout).toContain('no change showed a gain');
});

test('tune says when there is too little data', async () => {
  const { status, stdout } = await userWith(() => [CAUGHT, MISSED], { days: 3 }).run(['tune']);
  expect([status, stdout]).toEqual([0, expect.stringContaining('Too little data')]);
});
