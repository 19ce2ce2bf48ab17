import { randomUUID } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bySession } from '../replay/sessions';
import { statOf } from '../shared/files';
import type { Prompt, Stop } from '../shared/history';
import type { Store } from '../store/database';
import { listPrompts } from '../store/prompts';
import { listStops, locateStops, type StopLocation } from '../store/stops';
import type { Scratch } from './scratch';

export interface Transcript extends StopLocation {
  /** The real file is gone, and this one was made from the database. */
  minimal?: boolean;
}

/** Finds the transcript of each stop. */
export class Transcripts {
  private readonly copies: Map<string, StopLocation[]>;
  private readonly rebuilt = new Map<string, Transcript>();
  private turns?: Map<string, (Stop | Prompt)[]>;

  constructor(
    private readonly store: Store,
    private readonly sources: string[],
    stops: Stop[],
    private readonly scratch: Scratch,
  ) {
    this.copies = locateStops(
      store,
      sources,
      stops.map(({ id }) => id),
    );
  }

  of(stop: Stop): Transcript {
    const real = this.copies.get(stop.id)?.find(({ path, endOffset }) => (statOf(path)?.size ?? 0) >= endOffset);
    return real ?? this.rebuilt.get(stop.id) ?? this.rebuild(stop);
  }

  /** Writes the typed prompts and final messages of a whole session once, for all its stops. */
  private rebuild(stop: Stop): Transcript {
    const selection = { sources: this.sources };
    this.turns ??= bySession([...listPrompts(this.store, selection), ...listStops(this.store, selection)]);
    const turns = (this.turns.get(stop.sessionId) ?? [stop]).sort((one, other) => one.time - other.time);
    const path = join(this.scratch.root, `${randomUUID()}.jsonl`);
    let endOffset = 0;
    const lines = turns.map((turn, index) => {
      const line = `${JSON.stringify(toRecord(turn, turns[index - 1]?.id ?? null))}\n`;
      endOffset += Buffer.byteLength(line);
      this.rebuilt.set(turn.id, { path, endOffset, minimal: true });
      return line;
    });
    writeFileSync(path, lines.join(''));
    return this.rebuilt.get(stop.id) ?? { path, endOffset: 0, minimal: true };
  }
}

function toRecord(turn: Stop | Prompt, parentUuid: string | null) {
  const { id, sessionId, version, model } = turn;
  const message =
    'text' in turn
      ? { role: 'user', content: turn.text }
      : {
          id,
          role: 'assistant',
          model,
          content: [{ type: 'text', text: turn.message ?? '' }],
          stop_reason: 'end_turn',
        };
  const cwd = 'context' in turn ? turn.context.cwd : turn.project;
  const timestamp = new Date(turn.time).toISOString();
  return { parentUuid, isSidechain: false, type: message.role, message, uuid: id, timestamp, cwd, sessionId, version };
}
