import { isMap, isNode, isScalar, isSeq, type Node, stringify, visit, type YAMLMap } from 'yaml';
import type { Effect, Pattern, PatternList } from './list';
import { isPlainList } from './load';
import { parseYaml } from './read-yaml';

/** One change to a list. */
export interface ListEdit {
  action: 'add' | 'exempt' | 'drop';
  /** A built-in family, to be used or dropped as a whole. */
  family?: string;
  patterns: Entry[];
  /** A standing approval for the added patterns. */
  message?: string;
}

/** A pattern as it is written. Only one that is already in the list has a line. */
type Entry = Pick<Pattern, 'text' | 'scope'> & { line?: number };

const DROPPED = '# dropped by tune:';

/**
 * Returns the text of a list with these edits. The text is edited in place, so that the user's comments and layout stay.
 * A dropped pattern becomes a comment.
 */
export function applyEdits({ name, text, families }: PatternList, edits: ListEdit[]): string {
  const plain = isPlainList(name);
  let edited = `${text.replace(/\r\n?/g, '\n').trimEnd()}\n`;
  const drops = edits.flatMap(({ action, patterns }) => (action === 'drop' ? patterns : []));
  for (const drop of drops.sort((one, other) => (other.line ?? 0) - (one.line ?? 0))) {
    edited = plain ? commentOut(edited, drop) : dropFromYaml(edited, drop);
  }

  const additions = edits.filter(({ action }) => action !== 'drop');
  const names = families.map((family) => family.name);
  const phrases = additions.filter(({ family }) => !family);
  const newFamilies = [
    ...(['add', 'exempt'] as const).map((action) => phrases.filter((edit) => edit.action === action && !edit.message)),
    ...phrases.filter(({ message }) => message).map((edit) => [edit]),
  ];
  for (const [first, ...rest] of newFamilies) {
    if (!first) continue;
    const effect = first.action === 'add' ? 'block' : 'allow';
    const scopes = byScope([first, ...rest].flatMap(({ patterns }) => patterns));
    const family = unusedName(names);
    names.push(family);
    edited = plain
      ? edited + plainSections(effect, scopes)
      : addToYaml(edited, effect, { [family]: { message: first.message, ...scopes } });
  }

  const included = additions.flatMap(({ family }) => family ?? []);
  if (!plain) edited = included.reduce(useInYaml, edited);
  else if (included.length > 0) edited += `\n${included.map((family) => `[include ${family}]\n`).join('')}`;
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

function plainSections(effect: Effect, scopes: Record<string, string[]>): string {
  const quoted = (pattern: string) => (pattern.includes(',') ? `"${pattern}"` : pattern);
  const lines = Object.entries(scopes).flatMap(([scope, patterns]) => [
    `[${effect} ${scope}]`,
    ...patterns.map(quoted),
  ]);
  return `\n# tuned\n${lines.join('\n')}\n`;
}

function dropFromYaml(text: string, drop: Entry): string {
  const lineStart = text.split('\n', (drop.line ?? 1) - 1).join('\n').length;
  let edited = text;
  visit(parseYaml(text), {
    Scalar(key, { value, range }) {
      if (
        typeof key !== 'number' ||
        !range ||
        range[0] < lineStart ||
        String(value).trim().toLowerCase() !== drop.text.toLowerCase()
      )
        return;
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
  const section = entryOf(root, effect);
  if (!section) return append(text, root, { [effect]: family });
  if (isMap(section.value)) return append(text, section.value, family);
  const indent = columnOf(text, section.key) + 2;
  return insertLines(text, rangeOf(section.key)[1], family, indent);
}

/** Switches the family on if the list has it, and otherwise includes it. */
function useInYaml(text: string, family: string): string {
  const root = parseYaml(text).contents as YAMLMap;
  const own = entryOf(entryOf(root, 'block')?.value, family)?.value;
  const flag = entryOf(own, 'enabled')?.value;
  if (flag) return `${text.slice(0, rangeOf(flag)[0])}true${text.slice(rangeOf(flag)[1])}`;

  const section = entryOf(root, 'include');
  if (!section) return append(text, root, { include: [family] });
  const names = isSeq(section.value) ? section.value : undefined;
  if (names?.flow) {
    const at = rangeOf(names)[0] + 1;
    return `${text.slice(0, at)}${family}${names.items.length > 0 ? ', ' : ''}${text.slice(at)}`;
  }
  const at = text.indexOf('\n', rangeOf(names?.items.at(-1) ?? section.key)[0]) + 1;
  const indent = names ? columnOf(text, names) : columnOf(text, section.key) + 2;
  return `${text.slice(0, at)}${' '.repeat(indent)}- ${family}\n${text.slice(at)}`;
}

function entryOf(map: unknown, name: string) {
  return isMap(map)
    ? map.items.find(({ key }) => isScalar(key) && String(key.value).toLowerCase() === name)
    : undefined;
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
