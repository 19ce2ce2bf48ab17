import { symlinkSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { findProgram } from '../../src/shared/files';
import { settingsWith, userWith } from '../support/replay';
import { BLOCK, check, checkScript, GUARD } from './support';

const HEALTHY = `#!/bin/sh\n${GUARD}\n${BLOCK}\n`;
const NODE_HOOK = `#!/usr/bin/env node
const { stop_hook_active: active } = JSON.parse(require('fs').readFileSync(0, 'utf8'));
if (!active) console.log('{"decision":"block"}');
`.replaceAll('\n', '\r\n');

test.each([
  ['missing-script', '"$CLAUDE_PROJECT_DIR"/.claude/hooks/other.sh', HEALTHY, 0o755],
  ['missing-script', 'node ~/.claude/hooks/other.js', HEALTHY, 0o755],
  ['non-executable-script', '"$CLAUDE_PROJECT_DIR"/.claude/hooks/hook', HEALTHY, 0o644],
  ['crlf-script', '.claude/hooks/hook', HEALTHY.replaceAll('\n', '\r\n'), 0o755],
  ['crlf-script', 'sh .claude/hooks/hook', HEALTHY.replaceAll('\n', '\r\n'), 0o644],
  ['crlf-script', '.claude/hooks/hook', NODE_HOOK, 0o755],
  ['missing-tool', '.claude/hooks/hook', '#!/usr/bin/env no-such-shell\n', 0o755],
  ['no-shebang', '.claude/hooks/hook', 'import sys\nsys.exit(2)\n', 0o755],
  ['healthy', '.claude/hooks/hook', `${GUARD}\n${BLOCK}\n`, 0o755],
  ['healthy', 'sh .claude/hooks/hook', HEALTHY, 0o644],
  ['healthy', 'node .claude/hooks/hook', NODE_HOOK, 0o644],
  ['healthy', '[ ! -x ./optional.sh ] || ./optional.sh', HEALTHY, 0o644],
])('the script of a command is judged by how it starts: %s, %s', async (kind, command, text, mode) => {
  const user = userWith();
  user.write('project/.claude/hooks/hook', text, mode);
  user.write('project/.claude/settings.json', settingsWith([{ type: 'command', command }]));
  expect(await check(user, [])).toMatchObject(
    kind === 'healthy' ? { status: 0, faults: [] } : { status: 3, faults: [kind] },
  );
});

test('a script that is named but not there is a fault', async () => {
  expect(await check(userWith(), ['./gone.sh'])).toMatchObject({ status: 3, faults: ['missing-script'] });
});

test.each([
  'command -v frobnicate >/dev/null 2>&1 || exit 0\nfrobnicate || exit 2',
  'if ! command -v frobnicate >/dev/null; then\n  exit 0\nfi\nfrobnicate || exit 2',
  `last=$(cat | frobnicate -r '.last_assistant_message' 2>/dev/null)\n[ -z "$last" ] || exit 2`,
])('any tool without which a hook lets every stop through is a fault (%#)', async (body) => {
  expect((await checkScript(body)).faults).toEqual(['missing-tool']);
});

test('a missing tool is named in place of the failures that it causes', async () => {
  const { faults, findings } = await checkScript('set -e; frobnicate --all');
  expect(faults).toEqual(['missing-tool']);
  expect(findings[0].fix).toContain('Install frobnicate');
});

test.each([
  ['complains', 'last=$(jq -r .last_assistant_message)\n[ -z "$last" ] || exit 2', ['missing-tool']],
  ['is silenced', 'last=$(jq -r .last_assistant_message 2>/dev/null)\n[ -z "$last" ] || exit 2', ['missing-tool']],
  ['is tested for', 'command -v jq >/dev/null || exit 0\njq -e .stop_hook_active || exit 2', ['missing-tool']],
  ['has a fallback', `${GUARD}\nif command -v jq >/dev/null; then jq -n '{decision:"block"}'; else ${BLOCK}; fi`, []],
])('a missing jq that %s is judged by its effect', async (_, body, faults) => {
  const user = userWith();
  const bin = dirname(user.write('tools/.keep', ''));
  for (const program of ['sh', 'cat', 'env', 'rm', 'bwrap', 'setsid', 'mkfifo']
    .map((each) => findProgram(each))
    .filter(Boolean)) {
    symlinkSync(program, join(bin, basename(program)));
  }

  expect((await check(user, [user.script('hooks/hook.sh', body)], { env: { PATH: bin } })).faults).toEqual(faults);
});
