import type { EventData, EventMeta, FileEvent, ShellCall } from '../../transcript/changes/types';
import type { ProjectPaths } from '../paths';
import type { PlacedEffect } from '../shell/effect';
import { effectsOf } from '../shell/effects';
import { shortStatus } from '../shell/git-effects';

/** A file event, or one effect of a shell call. The timeline refers to an event by its index, named `at`. */
export type TimelineEvent = EventMeta &
  (Exclude<EventData, { type: 'shell' | 'git-summary' | 'tool' }> | (PlacedEffect & { call?: ShellCall }));

export type EventOf<Type extends TimelineEvent['type']> = TimelineEvent & { type: Type };

/** The index that comes before the first event. */
export const BEFORE_SESSION = -1;

/** These have absolute paths, so they count wherever the command ran. */
const FILE_EFFECTS = ['write', 'remove', 'copy'];

/** Replaces each shell call by its effects on this checkout. */
export function toTimelineEvents(fileEvents: FileEvent[], paths: ProjectPaths): TimelineEvent[] {
  // The client may repeat an old summary, so only one from before the first edit or command is used.
  const firstSummary = fileEvents.find(({ type }) => type === 'git-summary' || type === 'edit' || type === 'shell');
  return fileEvents.flatMap((each): TimelineEvent[] => {
    const { time, offset, branch } = each;
    const isRelevant = ({ type, folder }: PlacedEffect) => FILE_EFFECTS.includes(type) || paths.isOwnFolder(folder);
    if (each.type === 'shell') {
      return effectsOf(each)
        .filter(isRelevant)
        .map((effect) => ({ ...effect, time, offset, branch, call: each }));
    }
    if (each.type === 'tool') return [{ type: 'write', by: each.name, time, offset, branch }];
    if (each.type !== 'git-summary') return [each];

    if (each !== firstSummary || !paths.isOwnFolder(each.cwd)) return [];
    const effects = [
      ...(each.commit ? [{ type: 'head', commit: each.commit } as const] : []),
      ...(each.status === undefined ? [] : [shortStatus(each.status, false)]),
    ];
    return effects.map((effect) => ({ ...effect, folder: each.cwd, time, offset, branch }));
  });
}

/** The files that did not exist until the session wrote them: its first record of each is a Write with no earlier text. */
export function filesCreatedIn(events: TimelineEvent[]): string[] {
  const isCreated = new Map<string, boolean>();
  for (const event of events) {
    const showsFile = event.type === 'file' || (event.type === 'lines' && event.lines.length > 0);
    if ((!showsFile && event.type !== 'edit') || isCreated.has(event.path)) continue;
    isCreated.set(event.path, event.type === 'edit' && event.before === undefined && 'text' in event.change);
  }
  return [...isCreated.keys()].filter((path) => isCreated.get(path));
}
