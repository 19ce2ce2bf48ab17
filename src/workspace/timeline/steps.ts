import type { Activity, Deed, Moment, ShellCall } from '../../transcript/changes/activity';
import type { ProjectPaths } from '../paths';
import type { PlacedEffect } from '../shell/effect';
import { effectsOf } from '../shell/effects';
import { shortStatus } from '../shell/git-output';

/** A session's activity, with each shell call replaced by its effects. A position is an index into such a list. */
export type Step = Moment &
  (Exclude<Deed, { type: 'shell' | 'snapshot' | 'tool' }> | (PlacedEffect & { call?: ShellCall }));

export type StepOf<Type extends Step['type']> = Step & { type: Type };

/** These name their files in full, so they count wherever the command ran. */
const NOT_OF_GIT = ['write', 'remove', 'copy'];

export function toSteps(activity: Activity[], paths: ProjectPaths): Step[] {
  // The client may repeat its snapshot without taking it anew, so only one from before any work is sure to be fresh.
  const opening = activity.find(({ type }) => type === 'snapshot' || type === 'edit' || type === 'shell');
  return activity.flatMap((each): Step[] => {
    const { time, offset, branch } = each;
    const concernsUs = ({ type, folder }: PlacedEffect) => NOT_OF_GIT.includes(type) || paths.isOwnFolder(folder);
    if (each.type === 'shell') {
      return effectsOf(each)
        .filter(concernsUs)
        .map((effect) => ({ ...effect, time, offset, branch, call: each }));
    }
    if (each.type === 'tool') return [{ type: 'write', by: each.name, time, offset, branch }];
    if (each.type !== 'snapshot') return [each];

    if (each !== opening || !paths.isOwnFolder(each.cwd)) return [];
    const effects = [
      ...(each.commit ? [{ type: 'head', commit: each.commit } as const] : []),
      ...(each.status === undefined ? [] : [shortStatus(each.status, false)]),
    ];
    return effects.map((effect) => ({ ...effect, folder: each.cwd, time, offset, branch }));
  });
}
