import { type Node, parseTree } from 'jsonc-parser';
import { UserError } from '../shared/errors';
import { INSTALLED_COMMAND } from './target';

// The library's own `modify` lays out neighbouring lines anew. These edits leave every other byte as it was.

const TIMEOUT_SECONDS = 10;

/** Valid settings with our Stop hook in them once. */
export function withEntry(text: string, command: string, path: string): string {
  const { root, events, groups, ours } = findParts(text, path);
  if (ours.length === 1 && property(ours[0], 'command')?.value === command) return text;
  if (ours.length > 0) return withEntry(withoutEntry(text, path), command, path);
  const group = { hooks: [{ type: 'command', command, timeout: TIMEOUT_SECONDS }] };
  if (groups) return append(text, groups, group);
  return events ? append(text, events, [group], 'Stop') : append(text, root, { Stop: [group] }, 'hooks');
}

/** Valid settings without our Stop hook, and without the lists that only held it. */
export function withoutEntry(text: string, path: string): string {
  let [node] = findParts(text, path).ours;
  if (!node) return text;
  // A list of hooks stands for its group, whatever else the group says.
  if (node.parent?.children?.length === 1) node = node.parent.parent?.parent ?? node;
  while (node.parent?.parent && (node.parent.type === 'property' || node.parent.children?.length === 1)) {
    node = node.parent;
  }
  return withoutEntry(remove(text, node), path);
}

function findParts(text: string, path: string) {
  const expect = (node: Node | undefined, type: Node['type'], fault: string) => {
    if (node && node.type !== type) throw new UserError(`In ${path}, ${fault}. Nothing was changed; mend it first.`);
    return node;
  };
  const root = expect(parseTree(text.replace(/^\uFEFF/, ' ')), 'object', 'the top level is not an object') as Node;
  const events = expect(property(root, 'hooks'), 'object', '"hooks" is not an object');
  const groups = expect(property(events, 'Stop'), 'array', 'hooks.Stop is not a list');
  const entries = groups?.children?.flatMap((group) => property(group, 'hooks')?.children ?? []) ?? [];
  const ours = entries.filter((entry) => INSTALLED_COMMAND.test(String(property(entry, 'command')?.value)));
  return { root, events, groups, ours };
}

/** Of two with the same name, the client reads the last. */
function property(object: Node | undefined, name: string): Node | undefined {
  if (object?.type !== 'object') return undefined;
  return object.children?.findLast(({ children }) => children?.[0]?.value === name)?.children?.[1];
}

function append(text: string, container: Node, value: unknown, key?: string): string {
  const newline = text.includes('\r\n') ? '\r\n' : '\n';
  const step = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
  const outer = /^[ \t]*/.exec(text.slice(text.lastIndexOf('\n', container.offset) + 1))?.[0] ?? '';
  const added = `\n${key ? `"${key}": ` : ''}${JSON.stringify(value, null, step)}`.replaceAll(
    '\n',
    newline + outer + step,
  );
  const last = container.children?.at(-1);
  if (last) return `${text.slice(0, endOf(last))},${added}${text.slice(endOf(last))}`;
  return text.slice(0, container.offset + 1) + added + newline + outer + text.slice(endOf(container) - 1);
}

function remove(text: string, node: Node): string {
  const container = node.parent ?? node;
  const siblings = container.children ?? [];
  const [previous, next] = [-1, 1].map((shift) => siblings[siblings.indexOf(node) + shift]);
  if (previous) return text.slice(0, endOf(previous)) + text.slice(endOf(node));
  if (next) return text.slice(0, node.offset) + text.slice(next.offset);
  return text.slice(0, container.offset + 1) + text.slice(endOf(container) - 1);
}

function endOf({ offset, length }: Node): number {
  return offset + length;
}
