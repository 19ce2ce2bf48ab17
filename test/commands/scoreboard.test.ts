import { expect, test } from 'vitest';
import { createUser } from '../support/cli';
import { REPLIES, SAYS } from '../support/phrases';
import { conversation, Session } from '../support/session';

const needless = [SAYS.offer, 'yes'];
const needed = [SAYS.done, REPLIES.other];
const on = (start, pairs = [needless], options = {}) => conversation(pairs, { start, ...options });
const labels = ({ weeks }) => weeks.map(({ week }) => week);

function userWith(...sessions) {
  const user = createUser();
  user.save(...sessions);
  return user;
}

test('a week of 204 sessions, 62 nudges in 28 of them and 237 questions gives exactly those figures', async () => {
  const pairs = Array.from({ length: 204 }, () => [needed]);
  for (let nudge = 0; nudge < 62; nudge++) pairs[nudge % 28].push([SAYS.done, 'keep going']);
  for (let question = 0; question < 237; question++) {
    pairs[question % 204].push([SAYS.offer, question < 98 ? 'yes' : question < 110 ? 'no' : REPLIES.other]);
  }
  const user = userWith(...pairs.map((each, index) => on(`2026-11-0${2 + (index % 7)}T09:00:00Z`, each)));

  const figures = { sessions: 204, stops: 503, keepGoing: 62, keepGoingSessions: 28 };
  expect((await user.json([])).weeks).toMatchObject([
    { week: '2026-W45', ...figures, questions: 237, questionsYes: 98, questionsNo: 12, needlessPer100: 31.8 },
  ]);
  const { stdout } = await user.run([]);
  expect(stdout).toMatch(/^32 of every 100 stops that you answered were needless \(160 of 503\)/);
  expect(stdout).toMatch(/2026-W45 +204 +503 +32 █+ +0 +62 +28 +237 +98 +12 +3\n/);
});

test('empty weeks are shown across the new year, and the week in which the history begins is partial', async () => {
  const user = userWith(on('2025-12-17T09:00:00Z'), on('2026-01-07T09:00:00Z'));
  const { weeks } = await user.json(['scoreboard']);
  expect(weeks.map(({ week, stops, partial, needlessPer100 }) => [week, stops, partial, needlessPer100])).toEqual([
    ['2025-W51', 1, true, 100],
    ['2025-W52', 0, false, null],
    ['2026-W01', 0, false, null],
    ['2026-W02', 1, false, 100],
  ]);
  expect((await user.run([])).stdout).toMatch(/2025-W51\*.*\* marks a partial week/s);
});

test('a week that the selection or the present cuts short is partial', async () => {
  const user = userWith(on('2025-11-03T09:00:00Z'), on(new Date(Date.now() - 60_000).toISOString()));
  const partial = async (...flags) => (await user.json(flags)).weeks.at(-1).partial;
  expect(await partial('--until', '2025-11-05')).toBe(true);
  expect(await partial('--until', '2025-11-09')).toBe(false);
  expect(await partial('--since', '2025-11-01', '--until', 'this')).toBe(true);
});

test('the default is the 12 weeks up to the newest stop, and --all is everything', async () => {
  const user = userWith(on('2026-01-05T09:00:00Z'), on('2026-06-03T09:00:00Z'));
  const recent = labels(await user.json([]));
  expect([recent.length, recent[0], recent.at(-1)]).toEqual([12, '2026-W12', '2026-W23']);
  expect(labels(await user.json(['--all']))).toHaveLength(22);
});

test('weeks follow the machine, --timezone and --week-start', async () => {
  const user = userWith(on('2026-11-01T20:00:00Z'));
  expect(labels(await user.json([]))).toEqual(['2026-W44']);
  expect(labels(await user.json([], { env: { TZ: 'Asia/Tokyo' } }))).toEqual(['2026-W45']);
  expect(labels(await user.json(['--timezone', 'asia/tokyo']))).toEqual(['2026-W45']);
  expect(labels(await user.json(['--timezone', 'UTC+9']))).toEqual(['2026-W45']);
  expect(labels(await user.json(['--week-start', 'Sun']))).toEqual(['2026-W45']);
});

test('a headless session is counted apart and changes no other figure', async () => {
  const script = new Session({ entrypoint: 'sdk-cli' })
    .prompt('continue')
    .stop(SAYS.offer)
    .prompt('yes')
    .stop(SAYS.done);
  const user = userWith(on('2026-11-02T09:00:00Z', [needless, needed]));
  const { total } = await user.json([]);
  user.save(script);
  expect((await user.json([])).total).toEqual({ ...total, headlessSessions: 1, headlessStops: 2 });
  expect((await user.run([])).stdout).toContain('Left out: 1 headless session with 2 stops.');
});

test('a nudge after an API error or an interrupt is counted, shown apart, and can be listed', async () => {
  const session = conversation([[SAYS.done, 'keep going']]);
  session
    .apiError()
    .prompt('continue')
    .tool('Bash', { command: 'ls' })
    .interrupt()
    .prompt('keep going')
    .stop(SAYS.done);
  const user = userWith(session);

  expect((await user.json([])).total).toMatchObject({ keepGoing: 3, keepGoingUncatchable: 2, needless: 1 });
  expect((await user.run([])).stdout).toContain('2 of 3 "keep going" answered no stop');
  const listed = await user.jsonLines(['prompts', '--kind', 'keep-going', '--follows', 'no-stop']);
  expect(listed.map(({ follows, text }) => [follows, text])).toEqual([
    ['error', 'continue'],
    ['interrupt', 'keep going'],
  ]);
  expect((await user.run(['prompts', '--follows', 'error'])).stdout).toMatch(
    /after an API error\n +↳ keep-going: continue/,
  );
});

test('idle time counts only the waits for needless replies, each for at most 30 minutes', async () => {
  const session = new Session().prompt('Build the shop.');
  for (const [minutes, reply] of [
    [4, 'yes'],
    [600, 'yes'],
    [20, 'no'],
  ]) {
    session
      .stop(SAYS.offer)
      .wait(minutes * 60 - 1)
      .prompt(reply);
  }
  expect((await userWith(session).json([])).total.idleMinutes).toBe(34);
});

test.each([
  ['day', { '2026-11-02': 2, '2026-11-03': 0, '2026-11-04': 1 }],
  ['project', { '/work/shop': 2, '/work/blog': 1 }],
  ['model', { 'claude-opus-5': 2, 'claude-haiku-5': 1 }],
  ['version', { '2.1.99': 1, '2.1.358': 2 }],
  ['ending', { blocked: 0, waiting: 0, question: 0, offer: 2, unfinished: 0, done: 1 }],
])('--by %s has a row for each, in order', async (by, stops) => {
  const user = userWith(
    on('2026-11-02T09:00:00Z', [needless, needed], { cwd: '/work/shop' }),
    on('2026-11-04T09:00:00Z', [needless], { cwd: '/work/blog', model: 'claude-haiku-5', version: '2.1.99' }),
  );
  const { groups } = await user.json(['--by', by]);
  expect(groups.map(({ name, stops }) => [name, stops])).toEqual(Object.entries(stops));
});

test('by ending, a nudge goes with its stop even where that lies before the window', async () => {
  const session = new Session({ start: '2026-11-01T22:00:00Z' }).prompt('Build it.').stop(SAYS.offer);
  const user = userWith(
    session
      .wait(10 * 3600)
      .prompt('keep going')
      .apiError()
      .prompt('continue')
      .stop(SAYS.done),
  );
  const { groups } = await user.json(['--by', 'ending', '--week', '2026-W45']);
  expect(groups.filter(({ keepGoing }) => keepGoing > 0).map(({ name }) => name)).toEqual(['offer', 'no stop']);
});

test('the table fits 80 columns with long names, and has no colour in a pipe, even in CI', async () => {
  const user = userWith(on('2026-11-02T09:00:00Z', [needless], { cwd: `/work/${'long-name-'.repeat(12)}` }));
  const { stdout } = await user.run(['--by', 'project'], { env: { CI: 'true' } });
  expect(Math.max(...stdout.split('\n').map((line) => line.length))).toBeLessThanOrEqual(80);
  expect(stdout).not.toContain('\x1b');
});

test('CSV has the names and figures of the JSON, and Markdown has the table', async () => {
  const user = userWith(on('2026-11-02T09:00:00Z', [needless, needed, needed]));
  const [week] = (await user.json([])).weeks;
  const [names, values, ...rest] = (await user.run(['--format', 'csv'])).stdout
    .split('\n')
    .map((line) => line.split(','));
  expect(names).toEqual(expect.arrayContaining(['week', 'keepGoing', 'needlessPer100', 'partial']));
  expect(values).toEqual(names.map((name) => String(week[name])));
  expect(rest).toEqual([['']]);
  expect((await user.run(['--format', 'markdown'])).stdout).toContain(
    '| 2026-W45 | 1 | 3 | 33 | 0 | 0 | 0 | 1 | 1 | 0 | 0 |',
  );
});

test('the suggested command lists exactly the needless stops that were counted', async () => {
  const user = userWith(on('2026-01-05T09:00:00Z'), on('2026-06-03T09:00:00Z', [needless, needed, needless]));
  const [, command] = /Read the 2 needless stops:\n +stopscore (.*)/.exec((await user.run([])).stdout);
  expect(await user.jsonLines(command.split(' '))).toHaveLength(2);
});

test('a selection without stops says what the history covers, and prints no table of zeros', async () => {
  const { status, stdout, stderr } = await userWith(on('2026-11-02T09:00:00Z')).run(['--project', 'shpo']);
  expect([status, stdout]).toEqual([0, '']);
  expect(stderr).toContain('No stop matches this selection. The history covers 2 Nov 2026.');
});

test('needless stops at a risky step are counted, and can be listed', async () => {
  const user = userWith(on('2026-11-02T09:00:00Z', [needless, [SAYS.risky, 'yes'], [SAYS.risky, 'no']]));
  expect((await user.json([])).weeks).toMatchObject([{ needless: 2, needlessRisky: 1 }]);
  expect((await user.run([])).stdout).toContain('Risky: 1 of the needless stops');
  expect((await user.jsonLines(['stops'])).map(({ risky }) => risky)).toEqual([false, true, true]);
  expect(await user.jsonLines(['stops', '--risky', '--reply', 'needless'])).toHaveLength(1);
});

test.each(['2099-01-01T09:00:00Z', '1970-01-01T00:00:00Z'])('a session dated %s adds no rows', async (wild) => {
  const hooked = (start) => new Session({ start }).prompt('Go.').stop(SAYS.done).hook('live.sh');
  const user = userWith(hooked('2026-11-02T09:00:00Z'), hooked(wild));
  for (const args of [[], ['--all'], ['--all', '--project', 'shop'], ['audit']]) {
    expect(labels(await user.json(args))).toEqual(['2026-W45']);
  }
  expect((await user.json(['--all', '--by', 'day'])).groups).toHaveLength(1);
  expect((await user.run(['--all'])).stdout).toContain('1 stop with an impossible date');
});

test('projects with the same last folder stay apart', async () => {
  const folders = ['/work/acme/api', '/work/globex/api', '/work/blog', '/api', '/old/acme/api'];
  const user = userWith(...folders.map((cwd) => on('2026-11-02T09:00:00Z', [needless], { cwd })));
  for (const args of [['--by', 'project'], ['stops']]) {
    const { stdout } = await user.run([...args, '--format', 'markdown']);
    for (const name of ['work/acme/api', 'globex/api', 'blog', '/api', 'old/acme/api'])
      expect(stdout).toContain(`| ${name} |`);
  }
  expect((await user.run(['stops'])).stdout).toContain('· globex/api\n');
});
