import { join } from 'node:path';
import { type HookResult, isCommand } from '../../hooks/types';
import { canCover } from '../../sandbox/project-folder';
import { openRoom, type Room, type Session } from '../../sandbox/room';
import type { Stage } from '../../sandbox/stage';
import { lstatOf } from '../../shared/files';
import type { Stop } from '../../shared/history';
import { Tripwires, type Wire } from './tripwires';
import { WirePlan } from './wire-plan';

/** The hook depends on the project's files, so no verdict from an empty folder may stand. */
export class GateSeen extends Error {}

/** A hook that makes a file usually does so within its first stops. */
const APPEAL_STOPS = 12;

/**
 * Watches every stop of a run in empty folders for a look into the project, since a gate may look at some stops only.
 */
export class Trial {
  /** Names in the project under which the hook keeps its own state, or that it only fails on. */
  private readonly excused = new Set<string>();
  private readonly plan: WirePlan;

  constructor(private readonly stage: Stage) {
    this.plan = new WirePlan(stage);
  }

  async wire({ project }: Room, session: Session): Promise<Tripwires> {
    const wires = (await this.plan.wiresFor(project, session)).filter(({ name }) => !this.excused.has(name));
    return new Tripwires(project.host, wires, this.stage.ownFiles(project.live).source);
  }

  /**
   * Whether the stop's verdict stands. If not, a wire was in the way of the hook's own state, and the session has to
   * start again. Throws `GateSeen`.
   */
  async upholds(wires: Tripwires, session: Session, stop: Stop, reading: HookResult, signal: AbortSignal) {
    const unwatched = this.stage.pinned.find((project) => !canCover(this.stage, project));
    if (unwatched && reading.verdict !== 'error') throw new GateSeen(`it names the project ${unwatched}`);
    const touches = wires.touched();
    if (touches.length === 0) return true;
    const certain = touches.find(({ kind }) => kind === 'certain');
    const [guilty] = certain ? [certain] : await this.appeal(touches, session, stop, signal);
    if (guilty) throw new GateSeen(guilty.name === '.' ? 'it lists the project' : `it looks for ${guilty.name}`);
    for (const { name } of touches) this.excused.add(name);
    return false;
  }

  /** Runs the hook with no wires, and gives the touches that were not of files that it then makes itself. */
  private async appeal(touches: Wire[], session: Session, touchedAt: Stop, signal: AbortSignal): Promise<Wire[]> {
    let open = touches.filter(({ name }) => !this.excused.has(name));
    const room = await openRoom(this.stage, session, 'empty');
    if ('skipped' in room) return open;
    try {
      for (const stop of new Set([touchedAt, ...session.slice(0, APPEAL_STOPS)])) {
        if (open.length === 0) break;
        await room.moveTo(stop);
        const hooks = this.stage.candidate.hooks.filter(isCommand);
        const calls = await Promise.all(hooks.map((hook) => room.call(hook, stop, signal)));
        // To fail on a file that the project does not have either is no verdict from an empty folder.
        const onlyFails = stop === touchedAt && calls.every(({ reading }) => reading.verdict === 'error');
        const isMade = (name: string) => lstatOf(join(room.project.host, name));
        open = open.filter(({ name, kind }) => !isMade(name) && !(onlyFails && kind === 'guess'));
      }
      return open;
    } finally {
      await room.close();
    }
  }
}
