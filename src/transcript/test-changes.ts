import type { FollowUp } from '../shared/session';
import { filesRemovedBy, filesRewrittenBy, splitCommands, withoutWrappers } from '../shared/shell';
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

function shellChanges(line: string, cwd: string): TestChange[] {
  return splitCommands(line).flatMap((command) => {
    const words = withoutWrappers(command.words);
    const removed = filesRemovedBy(words);
    const change = removed ? 'deleted' : words.join(' ').match(SKIP) ? 'skipped' : 'edited';
    const paths = removed ?? filesRewrittenBy(words) ?? [];
    return paths.filter((path) => isTest(path, cwd)).map((path): TestChange => ({ path, change }));
  });
}

/** Only the part of a path inside the project counts: the project itself may lie in a folder called `tests`. */
function isTest(path: string, cwd: string): boolean {
  const inside = (path.startsWith(cwd) ? path.slice(cwd.length) : path).replaceAll('\\', '/');
  return !NOT_CODE.test(inside) && (TEST_FOLDER.test(inside) || TEST_FILE.test(inside));
}
