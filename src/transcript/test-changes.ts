import type { FollowUp } from '../shared/session';
import { asFields, asList, asText, type Fields } from './record';

type TestChange = FollowUp['testChanges'][number];

const TEST_FOLDER = /(?:^|\/)(?:tests?|specs?|__tests__|e2e|[\w.]+Tests)(?:\/|$)/;
const TEST_FILE = /(?:[._-](?:test|spec|cy)s?|[a-z\d]Tests?|(?:^|\/)(?:test_[^/]*|conftest))\.\w+$/;
const NOT_CODE = /\.(?:md|log|pyc)$|__pycache__|node_modules\//;
const SKIP =
  /\.(?:skip\w*|todo|only)\b|\bx(?:it|test|describe)\(|\bxfail\b|@(?:Disabled|Ignore)\b|#\[ignore|\b(?:t\.|XCT)Skip/g;
const TEST_CASE = /(?<![\w.])x?(?:it|test)(?:\.\w+)?\s?\(|\b(?:def|func|fn) [Tt]est|@Test\b|#\[(?:\w+::)?test\]/g;
const EDITORS = ['Edit', 'MultiEdit', 'Write'];

/** The tests that a successful tool call edited, skipped or deleted. Writing a new test is none of those. */
export function testChangesOf(call: Fields, result: Fields, cwd: string): TestChange[] {
  const input = asFields(call.input);
  if (call.name === 'Bash') return shellChanges(asText(input.command) ?? '', cwd);
  const path = asText(input.file_path) ?? '';
  if (!EDITORS.includes(asText(call.name) ?? '')) return [];

  const edits = call.name === 'MultiEdit' ? asList(input.edits).map(asFields) : [input];
  const before = edits.map((edit) => asText(edit.old_string ?? result.originalFile) ?? '').join('\n');
  const after = edits.map((edit) => asText(edit.new_string ?? edit.content) ?? '').join('\n');
  const gain = (pattern: RegExp) => (after.match(pattern)?.length ?? 0) - (before.match(pattern)?.length ?? 0);
  // Rust keeps its tests in the files that they test.
  if (!isTest(path, cwd) && !(path.endsWith('.rs') && /#\[(?:\w+::)?test\]/.test(before))) return [];
  if (gain(SKIP) > 0) return [{ path, change: 'skipped' }];
  if (result.type === 'create') return [];
  return [{ path, change: gain(TEST_CASE) < 0 ? 'deleted' : 'edited' }];
}

function shellChanges(script: string, cwd: string): TestChange[] {
  const tests = (text: string) =>
    text
      .replace(/["']/g, ' ')
      .split(/\s+/)
      .filter((word) => isTest(word, cwd));
  const removals = script.match(/(?<![\w-])rm\s[^;&|\n]*/g) ?? [];
  const rewrites = script.match(/\b(?:sed|perl) -\w*i(?:'[^']*'|"[^"]*"|[^;&|\n'"])*/g) ?? [];
  const rewritten = (command: string): TestChange[] => {
    const change = command.match(SKIP) ? 'skipped' : 'edited';
    return tests(command.trim().split(/\s+/).at(-1) ?? '').map((path) => ({ path, change }));
  };
  return [
    ...removals.flatMap(tests).map((path): TestChange => ({ path, change: 'deleted' })),
    ...rewrites.flatMap(rewritten),
  ];
}

/** Only the part of a path inside the project counts: the project itself may lie in a folder called `tests`. */
function isTest(path: string, cwd: string): boolean {
  const inside = (path.startsWith(cwd) ? path.slice(cwd.length) : path).replaceAll('\\', '/');
  return !NOT_CODE.test(inside) && (TEST_FOLDER.test(inside) || TEST_FILE.test(inside));
}
