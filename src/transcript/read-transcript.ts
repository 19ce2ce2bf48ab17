import { basename } from 'node:path';
import { type Anchor, REACH } from './chain';
import { FileWindow } from './file-window';
import type { FoundPrompt, FoundStop } from './found';
import { type Damage, LineIndex, type Position } from './line-index';
import { initialState, type SessionState } from './session-state';
import { Turns } from './turns';

/** Where and how to go on reading a transcript. What was found past `offset` is provisional, and is found again. */
export interface Cursor extends Position {
  state: SessionState;
  /** A few lines earlier, for parents that were written before their place. */
  lookBack: Position;
}

/** What one stretch of a transcript holds. It replaces all that was found past `from` before. */
export interface Stretch {
  from: Position;
  stops: FoundStop[];
  prompts: FoundPrompt[];
  /** By record id: what a prompt below that record would follow. */
  anchors: [id: string, Anchor][];
  damage: Damage[];
  /** How many messages the model wrote. */
  messages: number;
  cursor: Cursor;
  /** The length of the file that has now been read. */
  end: number;
}

const STRETCH_BYTES = 1536 * 1024;

/** Reads the first `size` bytes of a transcript in bounded stretches: from the start, or on from a cursor. */
export function* readTranscript(path: string, size: number, from = startOf(path)): Generator<Stretch> {
  const file = new FileWindow(path);
  try {
    let cursor = from;
    let end = 0;
    do {
      const stretch = readStretch(new LineIndex(file, cursor.lookBack, size), cursor, end);
      ({ cursor, end } = stretch);
      yield stretch;
    } while (end < size);
  } finally {
    file.close();
  }
}

function startOf(path: string): Cursor {
  const start = { offset: 0, line: 1 };
  return { ...start, lookBack: start, state: initialState(basename(path, '.jsonl')) };
}

function readStretch(index: LineIndex, from: Cursor, readSoFar: number): Stretch {
  // Where one turn outgrows a stretch the cursor cannot move, and doubling keeps the work linear.
  const start = from.lookBack.offset;
  index.extendTo(start + Math.max(STRETCH_BYTES, 2 * (readSoFar - start)));
  let turns = new Turns(index, from);
  while (index.correct()) turns = new Turns(index, from);

  return {
    from: { offset: from.offset, line: from.line },
    stops: turns.messages.stops,
    prompts: turns.prompts,
    anchors: [...turns.chain.known()],
    damage: index.damage.filter(({ line }) => line >= from.line),
    messages: turns.messages.count,
    cursor: cursorOf(index, turns) ?? from,
    end: index.end.offset,
  };
}

function cursorOf(index: LineIndex, { checkpoint }: Turns): Cursor | undefined {
  if (!checkpoint) return undefined;
  const { line, state } = checkpoint;
  const earlier = index.lines[Math.max(0, line.at - REACH)] ?? line;
  return { offset: line.start, line: line.number, state, lookBack: { offset: earlier.start, line: earlier.number } };
}
