import { utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Project } from '../support/project';
import { Session } from '../support/session';
import { expectRebuilt, FILES } from './expectations';

test('writes and edits apply up to each stop, and a failed call does not', async () => {
  const project = new Project(FILES).prompt().write('docs/größe 1.md', 'neu\n').stop();
  project
    .prompt()
    .session.tool('Write', { file_path: join(project.root, 'refused.js'), content: 'x' }, 'Error', { isError: true });
  await expectRebuilt(project.edit('cart.js', 'one', '1', { originalFile: null }).stop());
});

test('an edit keeps CRLF line ends and the executable bit', async () => {
  const project = new Project({ 'run.sh': 'a\r\nb\r\n' }).outside('chmod +x run.sh && git commit -qam Mode');
  await expectRebuilt(project.prompt().edit('run.sh', 'a', 'c').stop());
});

test('MultiEdit and NotebookEdit apply', async () => {
  const project = new Project({ 'cart.js': 'a a b\n', 'n.ipynb': '{}' }).prompt();
  const edits = [
    { old_string: 'a', new_string: '$&', replace_all: true },
    { old_string: 'b', new_string: 'c' },
  ];
  project.session.tool('MultiEdit', { file_path: join(project.root, 'cart.js'), edits });
  project.session.tool(
    'NotebookEdit',
    { notebook_path: join(project.root, 'n.ipynb') },
    { original_file: '{}', updated_file: '{"cells":[]}' },
  );
  await expectRebuilt(project.put('cart.js', '$& $& c\n').put('n.ipynb', '{"cells":[]}').stop());
});

test.each(['own folder', 'beside the session', 'inline', 'progress'])(
  "a subagent's edits count once (%s)",
  async (layout) => {
    const project = new Project(FILES).prompt().stop().prompt();
    const { session, user } = project;
    const agent = new Session({ ...session.fields, id: session.id, start: session.time, isSidechain: true });
    agent.tool('Edit', { file_path: join(project.root, 'cart.js'), old_string: 'one', new_string: 'one more' }, null);
    const folder = `.claude/projects/${session.fileName.replace('.jsonl', '')}`;
    if (layout === 'own folder') user.write(`${folder}/subagents/agent-a1.jsonl`, agent.text());
    if (layout === 'beside the session') user.write(`${folder}/../agent-a1.jsonl`, agent.text());
    if (layout === 'inline') session.records.push(...agent.records);
    else if (layout !== 'beside the session')
      for (const message of agent.records) session.add({ type: 'progress', data: { type: 'agent_progress', message } });
    session.tool('Agent', { prompt: 'Edit the cart' }).wait(5);
    await expectRebuilt(project.put('cart.js', 'one more\n').stop());
  },
);

test.each(['Agent', 'mcp__files__write_file'])(
  '%s with no record of its edits makes the stop doubtful',
  async (tool) => {
    const project = new Project(FILES).prompt();
    project.session.tool(tool, {});
    expect((await project.stop().rebuild())[0].doubt).toBe(`\`${tool}\` may have changed files`);
  },
);

test('the earlier file in a result reveals work that was uncommitted before the session', async () => {
  const project = new Project(FILES)
    .put('cart.js', 'one\nmine\n')
    .prompt()
    .stop()
    .prompt()
    .edit('cart.js', 'one', '1')
    .stop();
  await expectRebuilt(project, ['doubtful', 'exact']);
});

test("the client's opening status makes that certain", async () => {
  const project = new Project(FILES).put('cart.js', 'one\nmine\n').outside('rm src/tax.js');
  await expectRebuilt(project.prompt().snapshot().stop().prompt().edit('cart.js', 'one', '1').stop());
});

test("after a clean opening status, a person's change is not dated back", async () => {
  const project = new Project(FILES)
    .prompt()
    .snapshot()
    .stop()
    .put('cart.js', 'one\nmine\n')
    .prompt()
    .edit('cart.js', 'one', '1')
    .stop();
  const [first] = await expectRebuilt(project, ['doubtful', 'exact']);
  expect(first.doubt).toBe('a later record shows a change to cart.js that no tool call made');
});

test('uncommitted work that no record shows makes the stop doubtful, until a commit shows it', async () => {
  const project = new Project(FILES).put('notes.js', 'mine\n').prompt().snapshot().stop().outside('rm notes.js');
  expect((await project.rebuild())[0].doubt).toBe('notes.js had uncommitted changes that this session does not show');

  const committed = new Project(FILES).put('notes.js', 'mine\n').prompt().snapshot().stop();
  await expectRebuilt(committed.prompt().bash('git add -A && git commit -m Notes').stop().outside('rm notes.js'));
});

test('what the session before left uncommitted is taken from its transcript', async () => {
  const project = new Project(FILES).prompt().edit('cart.js', 'one', '1').write('lib/new.js', 'n\n');
  const ended = new Date(project.session.time);
  utimesSync(project.user.save(project.session), ended, ended);
  project.session = new Session({ cwd: project.cwd, start: ended });
  await expectRebuilt(project.prompt().snapshot().stop().outside('git stash -u'), 'doubtful');
});

test('an uncommitted file that nobody has touched since is taken from the live project', async () => {
  const project = new Project(FILES).put('notes.js', 'mine\n');
  await new Promise((resolve) => setTimeout(resolve, 20));
  project.session.time = Math.max(Date.now(), project.session.time);
  project.session.wait = () => project.session;
  await expectRebuilt(project.prompt().snapshot().stop());
});

test('a shell command that writes makes stops doubtful, and a later record supplies what it wrote', async () => {
  const project = new Project(FILES).prompt().bash('ls && git log -1 | cat > test.log; rm test.log').stop();
  project.prompt().bash('echo more >> cart.js').stop();
  project.prompt().edit('cart.js', 'one', '1').stop();
  const [, second] = await expectRebuilt(project, ['exact', 'doubtful', 'exact']);
  expect(second.doubt).toContain('may have changed cart.js');
});

test('files that the shell removes, moves or copies follow, in doubt until a commit', async () => {
  const project = new Project(FILES).prompt().bash('cp cart.js copy.js && mv cart.js src/ && rm src/t*.js').stop();
  project.prompt().bash('git add -A && git commit -qm Tidy').stop();
  project.prompt().bash('git mv src lib && git rm -q copy.js').stop();
  await expectRebuilt(project, ['doubtful', 'exact', 'doubtful']);
});

test('an unknown program may have changed any file, until git reports a clean tree', async () => {
  const project = new Project({ ...FILES, 'tidy.sh': 'true' }).prompt().bash('sh tidy.sh').stop();
  await expectRebuilt(project.prompt().bash('git status').stop(), ['doubtful', 'exact']);
});

test('a part of a file that differs from the rebuilt one makes the stop doubtful', async () => {
  const project = new Project(FILES).prompt().stop().prompt();
  const attachment = { type: 'edited_text_file', filename: join(project.root, 'cart.js'), snippet: '1\tchanged' };
  project.session.add({ type: 'attachment', attachment });
  expect((await project.stop().rebuild())[1].doubt).toBe('cart.js differs from what the client saw of it');
});

test('an edit that does not fit the rebuilt file makes the stop doubtful', async () => {
  const project = new Project(FILES)
    .put('cart.js', 'mine\n')
    .prompt()
    .edit('cart.js', 'mine', 'x', { originalFile: null })
    .stop();
  expect((await project.rebuild())[0].doubt).toBe('an edit of cart.js does not fit the rebuilt file');
});

test('a rewind puts the abandoned edits in doubt', async () => {
  const project = new Project(FILES).prompt().stop().prompt().edit('cart.js', 'one', '1').stop();
  project.session.rewind(project.session.stopIds[0]);
  const results = await project.prompt().stop().rebuild();
  expect(results.map(({ doubt }) => doubt)).toEqual([
    undefined,
    undefined,
    'a rewind may have undone the changes to cart.js',
  ]);
});

test('an edit through a symlink changes the file that it leads to', async () => {
  const project = new Project(FILES).outside(
    'ln -s src lib && ln -s lib/tax.js alias.js && git add -A && git commit -qm Links',
  );
  await expectRebuilt(project.prompt().edit('alias.js', 'two', '2').write('lib/new.js', 'n\n').stop());
});

test('a stop is skipped once the transcript is gone', async () => {
  const project = new Project(FILES).prompt().stop();
  const workspace = await project.open();
  expect((await workspace.advance(project.stops[0], undefined)).skipped).toContain('the transcript is gone');
});
