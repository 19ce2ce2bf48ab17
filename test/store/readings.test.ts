import { rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ingest } from '../../src/ingest/ingest';
import { openStore } from '../../src/store/database';
import { listStopIds, listStops } from '../../src/store/stops';
import { createUser } from '../support/cli';
import { withDatabase } from '../support/database';
import { ingestInto } from '../support/history';
import { conversation, Session } from '../support/session';

const PHRASES = 'phrases:\n  keep-going: [giddy up]\n';

function setUp() {
  const user = createUser();
  const transcript = user.save(
    conversation([
      ['Tests pass. Want me to commit?', 'commit'],
      ['Committed.', 'Giddy up!'],
    ]),
  );
  const readings = async (args = [], options = {}) =>
    (await user.jsonLines(['stops', ...args], options)).map(({ ending, reply }) => `${ending} ${reply.kind}`);
  return { user, transcript, readings };
}

test('stored replies follow the phrases as they come and go, also without their transcript', async () => {
  const { user, transcript, readings } = setUp();
  expect(await readings()).toEqual(['offer yes', 'done other']);
  rmSync(transcript);

  const config = user.write('phrases.yaml', PHRASES);
  expect(await readings(['--config', config])).toEqual(['offer yes', 'done keep-going']);
  expect(await readings()).toEqual(['offer yes', 'done other']);
  expect(await readings([], { env: { STOPSCORE_CONFIG: config } })).toEqual(['offer yes', 'done keep-going']);
});

test('what an earlier reader stored is read again', async () => {
  const { user, transcript, readings } = setUp();
  await readings();
  rmSync(transcript);
  const change = (sql) => withDatabase(user.env.STOPSCORE_DB, (database) => database.exec(sql));
  change("UPDATE endings SET ending = 'waiting'; UPDATE kinds SET kind = 'no'");
  expect(await readings()).toEqual(['waiting no', 'waiting no']);

  change("UPDATE meta SET value = 'earlier'");
  expect(await readings()).toEqual(['offer yes', 'done other']);
});

test('a bad or missing config file is named, and changes nothing', async () => {
  const { user, readings } = setUp();
  await readings(['--config', user.write('good.yaml', PHRASES)]);
  user.write('bad.yaml', 'phrases:\n  onward: [giddy up]\n');
  for (const name of ['bad.yaml', 'missing.yaml']) {
    expect(await user.run(['stops', '--config', name])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(name),
    });
  }
  const kindsIn = (database) => database.prepare('SELECT kind FROM kinds').pluck().all();
  expect(withDatabase(user.env.STOPSCORE_DB, kindsIn)).toContain('keep-going');
});

test('a command reads only its window, and only the readings that it uses', async () => {
  const { user } = setUp();
  user.save(conversation([['Shall I tidy up?', 'no']], { start: '2026-01-05T09:00:00Z' }));
  const readBy = async (...args) => {
    expect(await user.run(args)).toMatchObject({ status: 0 });
    const count = (database, table) => database.prepare(`SELECT count(*) FROM ${table}`).pluck().get();
    return withDatabase(user.env.STOPSCORE_DB, (database) =>
      ['kinds', 'endings', 'risks'].map((table) => count(database, table)),
    );
  };
  expect(await readBy('ingest')).toEqual([0, 0, 0]);
  expect(await readBy('prompts', '--since', '2026-11-01')).toEqual([3, 0, 0]);
  expect(await readBy('scoreboard', '--since', '2026-11-01')).toEqual([3, 2, 1]);
  expect(await readBy('stops', '--since', '2026-11-01')).toEqual([3, 2, 2]);
  expect(await readBy('stops')).toEqual([4, 3, 3]);
});

test.each([
  [{ replies: ['yes'] }, ['commit']],
  [{ endings: ['done'] }, ['Giddy up!']],
  [{ risky: true }, ['no']],
])('the filter %j works on stops that no query has read yet', async (filter, replies) => {
  const { user } = setUp();
  user.save(conversation([['Shall I drop the production database?', 'no']]));
  await user.json(['ingest']);
  const store = openStore(user.env.STOPSCORE_DB);
  expect(listStopIds(store, { sources: [user.home] }, filter)).toHaveLength(1);
  expect(listStops(store, { sources: [user.home] }, filter).map(({ reply }) => reply?.text)).toEqual(replies);
  store.close();
});

test("two commands with different phrases never get each other's kinds", async () => {
  const { user } = setUp();
  await user.json(['ingest']);
  const stores = [{}, { 'keep-going': ['giddy up'] }].map((phrases) => openStore(user.env.STOPSCORE_DB, phrases));
  const kinds = [...stores, ...stores].map((store) => listStops(store, { sources: [user.home] })[1]?.reply?.kind);
  expect(kinds).toEqual(['other', 'keep-going', 'other', 'keep-going']);
  for (const store of stores) store.close();
});

test('a reading does not pass to the record that replaces its own', async () => {
  const user = createUser();
  const session = conversation([['Shall I drop the production database?', 'yes']]);
  user.save(session);
  expect(await user.jsonLines(['stops'])).toMatchObject([{ ending: 'offer', risky: true, reply: { kind: 'yes' } }]);

  session.records[1].message.content[0].text = 'The header is purple now.';
  session.records[2].message.content = 'thanks';
  user.save(session);
  expect(await user.jsonLines(['stops'])).toMatchObject([{ ending: 'done', risky: false, reply: { kind: 'other' } }]);
});

test('classifying during the read gives the same readings, and leaves out older records', async () => {
  const pairs = [
    ['Shall I drop the production database?', 'yes'],
    ['Two of the three are done.', 'keep going'],
    ['Which colour?', 'purple'],
  ];
  const user = createUser();
  const starts = ['2026-01-05', '2026-11-02', '2026-11-03'];
  user.save(...starts.map((start) => conversation(Array(200).fill(pairs).flat(), { start })));
  const selection = { sources: [user.home] };
  const [ahead, later] = [openStore(':memory:'), openStore(':memory:')];
  await ingest(ahead, selection.sources, { classifySince: Date.parse('2026-11-01') });
  await ingest(later, selection.sources);

  const count = (table) => ahead.prepare(`SELECT count(*) FROM ${table}`).pluck().get();
  expect(['kinds', 'endings', 'risks'].map(count)).toEqual([1202, 1200, 800]);
  expect(listStops(ahead, selection)).toEqual(listStops(later, selection));
});

test('classifying during the read leaves no reading behind when a long file has to be read again', async () => {
  const user = createUser();
  // Its first replies pass for a person's. The quick ones at its end show a program, so they are all dropped again.
  const long = new Session({ entrypoint: 'sdk-ts' }).prompt('Start.').stop('Shall I commit?').wait(60).prompt('yes');
  long.tool('Read', {}, {}, { content: 'x'.repeat(5e6) });
  for (const step of ['one', 'two', 'three']) long.stop('Done.').prompt(`Do step ${step}.`);
  user.save(long, conversation([['Shall I commit?', 'no']], { start: '2026-11-03' }));

  const ahead = await ingestInto(user.home, ':memory:', { classifySince: 0 });
  expect(ahead.prompts.at(-1)).toMatchObject({ text: 'no', kind: 'no' });
  expect(ahead).toEqual(await ingestInto(user.home, ':memory:'));
});

test('a query answers while another command writes, and a later one stores its readings', async () => {
  const { user } = setUp();
  await user.json(['ingest']);
  const [reader, writer] = [openStore(user.env.STOPSCORE_DB), openStore(user.env.STOPSCORE_DB)];
  const kinds = () => listStops(reader, { sources: [user.home] }).map(({ reply }) => reply?.kind);
  const stored = () => writer.prepare('SELECT count(*) FROM kinds').pluck().get();

  expect(listStopIds(reader, { sources: [user.home] })).toHaveLength(2);
  writer.exec('BEGIN IMMEDIATE');
  expect([kinds(), stored()]).toEqual([['yes', 'other'], 0]);
  writer.exec('COMMIT');
  expect([kinds(), stored()]).toEqual([['yes', 'other'], 2]);
  for (const store of [reader, writer]) store.close();
});

test('a filter on the text spares the other stops from being classified', async () => {
  const { user } = setUp();
  expect(await user.jsonLines(['stops', '--contains', 'giddy', '--ending', 'done'])).toHaveLength(1);
  const count = (database) => database.prepare('SELECT count(*) FROM endings').pluck().get();
  expect(withDatabase(user.env.STOPSCORE_DB, count)).toBe(1);
});

test("prompts of a kind go by the user's label, then a model's, then the reader", async () => {
  const user = createUser();
  const session = conversation(['keep going', 'thanks', 'hmm', 'keep going!'].map((reply) => ['Part done.', reply]));
  user.save(session);
  await user.json(['label', session.stopIds[1], 'keep-going']);
  await user.json(['label', session.stopIds[3], 'other']);
  const ask =
    "INSERT INTO model_labels SELECT id, 'keep-going', 'haiku', 0 FROM prompts WHERE text IN ('hmm', 'keep going!')";
  withDatabase(user.env.STOPSCORE_DB, (database) => database.exec(ask));
  const prompts = await user.jsonLines(['prompts', '--kind', 'keep-going']);
  expect(prompts.map(({ text }) => text)).toEqual(['keep going', 'thanks', 'hmm']);
});
