import { afterAll, beforeAll, expect, test } from 'vitest';
import { createUser } from '../support/cli';
import { conversation } from '../support/session';

const user = createUser({ lasting: true });
afterAll(user.remove);
beforeAll(() => {
  const on = (start, options) => conversation([[start.slice(5, 10)]], { start, ...options });
  user.save(
    on('2026-10-27T23:00:00Z'),
    on('2026-11-01T23:30:00Z', { cwd: '/work/Blog' }),
    on('2026-11-02T00:30:00Z', { model: 'claude-haiku-5' }),
    on('2026-11-03T12:00:00Z'),
  );
});

test.each([
  ['', '10-27 11-01 11-02 11-03'],
  ['--since 2026-11-02', '11-02 11-03'],
  ['--until 2026-11-01', '10-27 11-01'],
  ['--since 2026-11-01 --until 2026-11-01', '11-01'],
  ['--since 2026-11-02 --timezone Europe/Berlin', '11-01 11-02 11-03'],
  ['--week 2026-W44', '10-27 11-01'],
  ['--week 2026-11-04', '11-02 11-03'],
  ['--week 2026-W45 --week-start sunday', '11-01 11-02 11-03'],
  ['--project blog', '11-01'],
  ['--project /work/Blog/', '11-01'],
  ['--model HAIKU', '11-02'],
])('"%s" selects the stops of %s', async (flags, days) => {
  const stops = await user.jsonLines(['stops', ...flags.split(' ').filter(Boolean)]);
  expect(stops.map(({ message }) => message).join(' ')).toBe(days);
});

test.each([
  ['--since 01/02/2026', '--since "01/02/2026" is ambiguous'],
  ['--until someday', '--until "someday" is not a date'],
  ['--since 2026-11-03 --until 2026-11-01', 'lies after --until'],
  ['--all --since 2026-11-01', '--all and --since contradict each other'],
  ['--week 2026-11', 'is longer than a week'],
  ['--timezone Mars/Olympus', '--timezone "Mars/Olympus" is not a known zone'],
  ['--timezone +05:30', 'Asia/Kolkata'],
  ['--week-start someday', '--week-start "someday" is not a day of the week'],
  ['--json --format csv', '--json and --format csv contradict each other'],
])('"%s" is wrong usage: %s', async (flags, message) => {
  const { status, stdout, stderr } = await user.run(['stops', ...flags.split(' ')]);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toContain(message);
});

test('an unknown project gets the nearest ones named', async () => {
  const { status, stderr } = await user.run(['stops', '--project', 'blgo']);
  expect([status, stderr]).toEqual([0, expect.stringContaining('"blgo". The nearest:\n  /work/Blog\nNo stop')]);
  expect((await user.run(['stops', '--project', 'blog'])).stderr).toBe('');
});

test('--project . is the current folder', async () => {
  const own = createUser();
  own.save(conversation([['Here.']], { cwd: own.path('tmp') }), conversation([['Not here.']], { cwd: '/blog.io' }));
  expect(await own.jsonLines(['stops', '--project', '.'], { cwd: own.path('tmp') })).toMatchObject([
    { message: 'Here.' },
  ]);
});

test.each([
  ['2099', '2099-01-01T00:00:00Z'],
  ['1999', '1999-01-01T00:00:00Z'],
  ['missing', undefined],
])('a session whose date is %s is kept, but moves no window and adds no row', async (_, timestamp) => {
  const own = createUser();
  own.save(conversation([['Shall I?', 'keep going']]));
  const shape = async () => {
    const weeksOf = async (...args) => (await own.json(['scoreboard', ...args])).weeks.map(({ week }) => week);
    return [await weeksOf(), await weeksOf('--all'), (await own.json(['replay'])).stops];
  };
  const before = await shape();
  const wild = conversation([['Wild?', 'keep going']]);
  for (const record of wild.records) record.timestamp = timestamp;
  own.save(wild);
  expect(await shape()).toEqual(before);
  expect(await own.jsonLines(['stops'])).toHaveLength(2);
});

test('where every date is in the future, the clock is taken to be wrong', async () => {
  const own = createUser();
  own.save(...['2099-01-01', '2099-03-01'].map((start) => conversation([['Shall I?', 'yes']], { start })));
  expect(await own.json(['replay'])).toMatchObject({ stops: 1 });
});
