import { getNodeValue, type Node, parseTree } from 'jsonc-parser';
import { UserError } from '../shared/errors';
import type { JsonObject } from '../shared/json';
import { isInstalledEntry } from './entries';

// Edits of a settings file's text, which must be valid JSON. The library's own `modify` reformats neighbouring lines.
// These edits leave every other byte as it was.

export const EVENTS = ['Stop', 'SessionStart'] as const;
export type HookEvent = (typeof EVENTS)[number];

/** The entries that `install` added for an event, as they are now. */
export function installedEntries(text: string, event: HookEvent): JsonObject[] {
  return findParts(text, event).installed.map((node) => JSON.parse(text.slice(node.offset, endOf(node))));
}

/** Puts these entries in place of those that `install` added earlier. `path` names the file in an error. */
export function withEntries(text: string, event: HookEvent, entries: JsonObject[], path: string): string {
  const rest = withoutEntries(text, event);
  const { root, events, groups } = findParts(rest, event);
  const refuse = (fault: string) => new UserError(`In ${path}, ${fault}. Nothing was changed; mend it first.`);
  if (root?.type !== 'object') throw refuse('the top level is not an object');
  if (events && events.type !== 'object') throw refuse('"hooks" is not an object');
  if (groups && groups.type !== 'array') throw refuse(`hooks.${event} is not a list`);
  const group = { hooks: entries };
  if (groups) return append(rest, groups, group);
  return events ? append(rest, events, [group], event) : append(rest, root, { [event]: [group] }, 'hooks');
}

/** Removes the entries that `install` added, and the lists that held only them. */
export function withoutEntries(text: string, event: HookEvent): string {
  let [node] = findParts(text, event).installed;
  if (!node) return text;
  // A group goes with its last hook, even if it has other fields.
  if (node.parent?.children?.length === 1) node = node.parent.parent?.parent ?? node;
  while (node.parent?.parent && (node.parent.type === 'property' || node.parent.children?.length === 1)) {
    node = node.parent;
  }
  return withoutEntries(remove(text, node), event);
}

function findParts(text: string, event: HookEvent) {
  const root = parseTree(text.replace(/^\uFEFF/, ' '));
  const events = property(root, 'hooks');
  const groups = property(events, event);
  const entries = groups?.children?.flatMap((group) => property(group, 'hooks')?.children ?? []) ?? [];
  return { root, events, groups, installed: entries.filter((entry) => isInstalledEntry(getNodeValue(entry))) };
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
