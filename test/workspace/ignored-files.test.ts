import { existsSync, readFileSync, statSync, truncateSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { fingerprint, look, Project } from '../support/project';

const FILES = { 'cart.js': 'one\n', 'web/app.js': '', '.gitignore': '.env\nenv/\nout/\n*.key\n*.json\n.claude/\n' };
const LARGE = 'x'.repeat(2 * 1024 * 1024);

const twoStops = () => new Project(FILES).prompt().stop().prompt().stop();

async function openAtFirstStop(project, options) {
  const workspace = await project.open(options);
  const result = await workspace.at(0);
  const read = (path) =>
    existsSync(join(workspace.root, path)) ? readFileSync(join(workspace.root, path), 'utf8') : null;
  return { ...workspace, ...result, read };
}

test("the hook gets today's ignored files of any name, keeps its writes, and changes no real file", async () => {
  const project = twoStops().put('.env', 'A=1').put('env/bin/python', 'p').put('web/out/large.bin', LARGE);
  project.put('unfinished.js', '').put('.claude/count', '3').put('node_modules/a.js', 'not ignored');
  const before = fingerprint(project.root);
  const { root, at, read, fidelity } = await openAtFirstStop(project);
  expect(fidelity).toBe('exact');
  expect(['.env', 'env/bin/python', 'node_modules/a.js', 'unfinished.js', '.claude/count'].map(read)).toEqual([
    'A=1',
    'p',
    'not ignored',
    null,
    null,
  ]);
  expect(read('web/out/large.bin')).toHaveLength(LARGE.length);
  project.outside('echo 2 | tee .env web/out/large.bin', root);
  await at(1);
  expect(['.env', 'web/out/large.bin'].map(read)).toEqual(['2\n', '2\n']);
  expect(look(root).git).toBe(project.truths[1].git);
  expect(fingerprint(project.root)).toEqual(before);
});

test('a large folder is an overlay where the sandbox has them, and a change to it is a doubt', async () => {
  const project = twoStops().put('out/large.bin', LARGE).put('env/small', '').prompt().write('out/new.js', '').stop();
  const { mounts, fidelity, at } = await openAtFirstStop(project, { inPlace: true, overlays: true });
  expect(mounts.filter(({ kind }) => kind === 'overlay')).toEqual([
    { kind: 'overlay', at: 'out', live: join(project.root, 'out') },
  ]);
  expect([fidelity, (await at(2)).doubt]).toEqual(['exact', "out/new.js is today's, though the session changed it"]);
});

test('what is too large to copy is read-only in place, and elsewhere left out with a doubt', async () => {
  const project = twoStops().put('out/data.bin', '');
  truncateSync(join(project.root, 'out/data.bin'), 5 * 2 ** 30);
  expect((await openAtFirstStop(project, { inPlace: true })).mounts).toContainEqual(
    expect.objectContaining({ kind: 'read-only', at: 'out' }),
  );
  expect((await openAtFirstStop(project)).doubt).toBe('the ignored out is too large to copy');
});

test('an ignored file that the session writes has the content of its time', async () => {
  const project = twoStops()
    .put('.env', 'A=old\n')
    .prompt()
    .write('out/plan.md', 'plan')
    .edit('.env', 'old', 'new')
    .stop();
  const { at, read } = await openAtFirstStop(project.put('.env', 'A=today\n').put('out/other.md', 'other'));
  expect(['.env', 'out/plan.md', 'out/other.md'].map(read)).toEqual(['A=old\n', null, 'other']);
  await at(2);
  expect(['.env', 'out/plan.md'].map(read)).toEqual(['A=new\n', 'plan']);
});

test('a folder that was tracked at the time is the one of that time', async () => {
  const project = new Project({ 'lib/a.js': 'then' }).prompt().stop();
  project.outside('git rm -qr --cached lib && echo lib > .gitignore && git commit -qm Ignore');
  const { root } = await openAtFirstStop(project.put('lib/a.js', 'today').put('lib/b.js', 'today'));
  expect(look(root)).toEqual(project.truths[0]);
});

test("today's build output stays older than the rebuilt sources", async () => {
  const project = twoStops().put('out/cart.js', '');
  utimesSync(join(project.root, 'out/cart.js'), 1000, 1000);
  expect(statSync(join((await openAtFirstStop(project)).root, 'out/cart.js')).mtimeMs).toBe(1_000_000);
});

test('withheld files stay out, also behind a link or in a folder, and so does a link to a folder above', async () => {
  const project = twoStops().put('out/id.key', 'private').put('out/kept', 'kept').put('hooks/id.key', 'private');
  project.user.write('store/id.key', 'private');
  project.outside('ln -s ~/store/id.key .env && ln -s .. up.json');
  const hookFiles = [{ from: join(project.root, 'hooks'), to: 'hooks' }];
  const { read } = await openAtFirstStop(project, { hookFiles, isWithheld: (path) => path.endsWith('id.key') });
  expect(['out/kept', 'out/id.key', 'hooks/id.key', '.env', 'up.json'].map(read)).toEqual([
    'kept',
    null,
    null,
    null,
    null,
  ]);
});

test('the values in ignored files are reported as secrets, whatever their names', async () => {
  const env =
    '\uFEFFSHOP=first-value\r\nexport SECOND="two words"\r\nTHIRD=unquoted # note\r\nlower_case=fourth-one\r\nPORT=80\r\n';
  const project = twoStops().put('.env', env).put('master.key', '0123456789abcdef0123456789abcdef');
  project.put('db.json', '{"password": "hunter22", "url": "postgres://me:swordfish@db/shop", "name": "ordinary"}');
  expect((await openAtFirstStop(project)).secrets.sort()).toEqual(
    [
      'first-value',
      'two words',
      'unquoted',
      'fourth-one',
      '0123456789abcdef0123456789abcdef',
      'hunter22',
      'swordfish',
    ].sort(),
  );
});

test("a copied Python environment of any name leads to the rebuilt code, not to today's", async () => {
  const project = twoStops();
  const link = 'py311/lib/python3.11/site-packages/shop.pth';
  const { root, read } = await openAtFirstStop(project.put('py311/pyvenv.cfg', '').put(link, `${project.root}/src\n`));
  expect(read(link)).toBe(`${root}/src\n`);
});
