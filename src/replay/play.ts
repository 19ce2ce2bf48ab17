import { openRoom, type Session } from '../sandbox/room';
import type { Stage } from '../sandbox/stage';
import type { Stop } from '../shared/history';
import type { Trial } from '../workspace/gate-detection/trial';
import type { Ledger } from './ledger';
import { bySession, eachSession } from './sessions';
import type { StopRunner } from './stop-runner';

export interface Play {
  stage: Stage;
  runner: StopRunner;
  ledger: Ledger;
  /** Set while it is open whether the hook is a gate. */
  trial?: Trial;
  jobs: number;
  onProgress(): void;
}

/** Replays the stops that have no outcome yet: sessions side by side, and each session's stops in order. */
export function playStops(play: Play, stops: Stop[], signal: AbortSignal): Promise<void> {
  const { kept, stateful, run } = play.ledger;
  const keepsState = stateful || run.workspace === 'rebuild';
  const sessions = [...bySession(stops).values()].map((session) =>
    // A hook that keeps state has to go through the finished stops again to get it back.
    keepsState
      ? session.slice(0, session.findLastIndex(({ id }) => !kept.has(id)) + 1)
      : session.filter(({ id }) => !kept.has(id)),
  );
  const work = async ([first, ...rest]: Stop[], either: AbortSignal) => {
    while (first && !(await playSession(play, [first, ...rest], either)));
  };
  return eachSession(sessions, play.jobs, work, signal);
}

/** False if the session has to start again. */
async function playSession(play: Play, session: Session, signal: AbortSignal): Promise<boolean> {
  const { stage, runner, ledger, trial, onProgress } = play;
  const room = await openRoom(stage, session, ledger.run.workspace);
  if ('skipped' in room) {
    signal.throwIfAborted();
    const left = session.filter(({ id }) => !ledger.kept.has(id));
    for (const stop of left) ledger.record(stop, { verdict: 'skipped', reason: room.skipped });
    onProgress();
    return true;
  }
  try {
    const wires = await trial?.wire(room, session);
    for (const stop of session) {
      signal.throwIfAborted();
      const isKept = ledger.kept.has(stop.id);
      const result = await runner.run(room, stop, signal, { programsOnly: isKept });
      // Ctrl-C also reaches the git that rebuilds a project, and that is no reason to skip a stop.
      if (result.verdict === 'skipped') signal.throwIfAborted();
      if (trial && wires && !(await trial.upholds(wires, session, stop, result, signal))) return false;
      if (!ledger.stateful && stop !== session.at(-1)) {
        if (room.writtenFiles().length > 0) ledger.noteState();
        wires?.rearm();
      }
      if (!isKept) ledger.record(stop, result);
      onProgress();
    }
    return true;
  } finally {
    await room.close();
  }
}
