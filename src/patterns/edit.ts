import { isMap, isNode, isScalar, type Node, stringify, visit, type YAMLMap } from 'yaml';
import type { Change, Effect, Entry, PatternList } from './list';
import { isPlainList } from './load';
import { parseYaml } from './read-yaml';

const EFFECTS = { add: 'block', exempt: 'allow' } as const;
const DROPPED = '# dropped by tune:';

/**
 * The text of a list with these changes. It is edited in place rather than written anew, so that the user's comments
 * and layout stay as they are. A dropped pattern becomes a comment.
 */
export function applyChanges({ name, text, families }: PatternList, changes: Change[]): string {
  const plain = isPlainList(name);
  let edited = `${text.replace(/\r\n?/g, '\n').trimEnd()}\n`;
  const drops = changes.flatMap(({ action, patterns }) => (action === 'drop' ? patterns : []));
  for (const drop of drops.sort((one, other) => (other.line ?? 0) - (one.line ?? 0))) {
    edited = plain ? commentOut(edited, drop) : dropFromYaml(edited, drop);
  }
  const ownFamily = unusedName(families.map((family) => family.name));
  for (const [action, effect] of Object.entries(EFFECTS)) {
    const additions = changes.filter((change) => change.action === action);
    for (const family of new Set(additions.map((change) => change.family))) {
      const scopes = byScope(additions.flatMap((change) => (change.family === family ? change.patterns : [])));
      edited = plain
        ? edited + plainSections(effect, family ?? ownFamily, scopes)
        : addToYaml(edited, effect, { [family ?? ownFamily]: scopes });
    }
  }
  return text.includes('\r\n') ? edited.replaceAll('\n', '\r\n') : edited;
}

function byScope(entries: Entry[]): Record<string, string[]> {
  const scopes: Record<string, string[]> = {};
  for (const { scope, text } of entries) scopes[scope] = [...(scopes[scope] ?? []), text];
  return scopes;
}

function unusedName(taken: string[], number = 1): string {
  const name = number === 1 ? 'tuned' : `tuned-${number}`;
  return taken.includes(name) ? unusedName(taken, number + 1) : name;
}

function commentOut(text: string, { line = 0 }: Entry): string {
  const lines = text.split('\n');
  return lines.with(line - 1, lines[line - 1]?.replace(/^\s*/, `$&${DROPPED} `) ?? '').join('\n');
}

function plainSections(effect: Effect, family: string, scopes: Record<string, string[]>): string {
  const lines = Object.entries(scopes).flatMap(([scope, patterns]) => [`[${effect} ${scope}]`, ...patterns]);
  return `\n# ${family}\n${lines.join('\n')}\n`;
}

function dropFromYaml(text: string, drop: Entry): string {
  const lineStart = text.split('\n', (drop.line ?? 1) - 1).join('\n').length;
  let edited = text;
  visit(parseYaml(text), {
    Scalar(key, { value, range }) {
      if (typeof key !== 'number' || !range || range[0] < lineStart || String(value).trim() !== drop.text) return;
      const [before, after] = [text.slice(0, range[0]), text.slice(range[1])];
      const hasOwnLine = /\n *- +$/.test(before) && !text.slice(range[0], range[1]).includes('\n');
      edited = hasOwnLine ? commentOut(text, drop) : before + after.replace(/^\s*, ?/, '');
      return visit.BREAK;
    },
  });
  return edited;
}

function addToYaml(text: string, effect: Effect, family: object): string {
  const root = parseYaml(text).contents as YAMLMap;
  const section = root.items.find(({ key }) => isScalar(key) && String(key.value).toLowerCase() === effect);
  if (!section) return append(text, root, { [effect]: family });
  if (isMap(section.value)) return append(text, section.value, family);
  const indent = columnOf(text, section.key) + 2;
  return insertLines(text, rangeOf(section.key)[1], family, indent);
}

function append(text: string, map: YAMLMap, entry: object): string {
  const last = map.items.at(-1);
  if (!map.flow) return insertLines(text, rangeOf(map)[1] - 1, entry, columnOf(text, last?.key));
  const at = last ? rangeOf(last.value ?? last.key)[1] : rangeOf(map)[0] + 1;
  return `${text.slice(0, at)}${last ? ', ' : ''}${JSON.stringify(entry).slice(1, -1)}${text.slice(at)}`;
}

/** Adds the entry below the line that holds `offset`. */
function insertLines(text: string, offset: number, entry: object, indent: number): string {
  const at = text.indexOf('\n', offset) + 1;
  const lines = stringify(entry, { lineWidth: 0, singleQuote: true }).replace(/^(?=.)/gm, ' '.repeat(indent));
  return `${text.slice(0, at)}\n${lines}${text.slice(at)}`;
}

function columnOf(text: string, node: unknown): number {
  const [start] = rangeOf(node);
  return start - (text.lastIndexOf('\n', start) + 1);
}

function rangeOf(node: unknown): NonNullable<Node['range']> {
  return (isNode(node) && node.range) || [0, 0, 0];
}
