import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { check } from '../check/support';
import { createUser } from '../support/cli';
import { settingsWith, userWith } from '../support/replay';
import { readSharedLines, shared } from './material';

/** The script that an article prints, from its `#!` line to its last words. */
function scriptEndingIn(lastWords) {
  const texts = readdirSync(shared('seeds')).map((name) => readFileSync(shared('seeds', name), 'utf8'));
  const text = texts.find((each) => each.includes(lastWords));
  const script = `${text.slice(text.indexOf('#!/'), text.indexOf(lastWords))}${lastWords}\n`;
  // The Python script lost its indents when its page was saved as text.
  return script.replace(/^(?:counter\.unlink|sys\.exit)/gm, '    $&');
}

const COUNTING_GATE = ['+ tail,\n}))', 3];
const GIT_GATE = ['  exit 2\nfi\nexit 0', 1];
const NPM_GATE = ['cc-tests.log >&2\nexit 2', 1];
const PHRASES = ['  exit 2\nfi\n\nexit 0', 1];

function checkInstalled(script) {
  const user = createUser();
  user.write('project/.claude/hooks/hook', script, 0o755);
  const command = '"$CLAUDE_PROJECT_DIR"/.claude/hooks/hook';
  user.write('project/.claude/settings.json', settingsWith([{ type: 'command', command }]));
  user.write('project/package.json', '{"scripts":{"test":"true"}}');
  user.script('project/scripts/ci/verify.sh', 'exit 0');
  return check(user, []);
}

test.each([COUNTING_GATE, GIT_GATE, NPM_GATE, PHRASES])('published hook %# passes', async (lastWords, blocks) => {
  const { findings, observed } = await checkInstalled(scriptEndingIn(lastWords));
  expect({ findings, loop: observed.loop }).toMatchObject({ findings: [], loop: { blocks, end: 'gives-up' } });
});

test.each([COUNTING_GATE, GIT_GATE, NPM_GATE, PHRASES])(
  'published hook %# loops without its guard',
  async (lastWords) => {
    const script = scriptEndingIn(lastWords)
      .replace('.stop_hook_active', '.unset')
      .replace('blocks >= MAX_BLOCKS', 'False');
    expect((await checkInstalled(script)).faults).toEqual(['endless-loop']);
  },
);

const failures = readSharedLines('recordings/verdicts.jsonl').filter(({ error, mock }) => error && !mock);

test.each(failures)('$name, at which the client recorded a failure, is a fault', async ({ hooks }) => {
  const user = userWith();
  const { status } = await check(user, [user.write('row.json', JSON.stringify({ hooks: { Stop: hooks } }))]);
  expect(status).toBe(3);
});

test.each([
  ['plugin-root', 'nudge/hooks/hooks.json', []],
  ['plugin-state-file', 'nudge/hooks/hooks.json', ['endless-loop']],
  ['sibling-lib', '.claude/hooks/nudge.sh', []],
  ['opt-in-file', './nudge.sh', ['absent-file']],
  ['plain-stdout', './nudge.sh', ['plain-stdout']],
  ['child-session', './nudge.sh', ['disabled-by-variable']],
])('the check of the case %s', async (name, hook, kinds) => {
  const user = createUser();
  cpSync(shared('cases', name), user.path('project'), { recursive: true, filter: (path) => !path.endsWith('.guard') });
  const { findings } = await check(user, [hook, '--from', 'history']);
  expect(findings.map(({ kind }) => kind)).toEqual(kinds);
});
