import { basename } from 'node:path';
import { noteExit } from './background';
import { type Anchors, REACH } from './chain';
import type { FileWindow } from './file-window';
import type { Found, FoundPrompt, FoundStop } from './found';
import { type Damage, LineIndex, type Position } from './line-index';
import { asText } from './record';
import { initialState, type SessionState } from './session-state';
import { Turns } from './turns';

/** Where and how to go on reading a transcript. What was found past `offset` is provisional, and is found again. */
export interface Cursor extends Position {
  state: SessionState;
  /** A few lines earlier, for parents that were written before their place. */
  lookBack: Position;
}

/** What one stretch of a transcript holds. */
export interface Chunk {
  stops: FoundStop[];
  prompts: FoundPrompt[];
  anchors: Anchors;
  damage: Damage[];
  /** The release of the client that wrote it. */
  version: string | undefined;
  cursor: Cursor;
  /** The length of the file that has now been read. */
  end: number;
}

/** A little less than the window, so that the lines of a stretch are still at hand when they are parsed. */
const STRETCH_BYTES = 3700 * 1024;

/** Reads the first `size` bytes of a transcript in bounded stretches: from the start, or on from a cursor. */
export function* readTranscript(file: FileWindow, size: number, from = startOf(file.path)): Generator<Chunk> {
  let cursor = from;
  let end = 0;
  do {
    const stretch = readStretch(new LineIndex(file, cursor.lookBack, size), cursor, end, size);
    ({ cursor, end } = stretch);
    yield stretch;
  } while (end < size);
}

/** A cursor's JSON without the commands and prompts of background work, which are its only conversation text. */
export function withoutText(json: string): string {
  const cursor: Cursor = JSON.parse(json);
  noteExit(cursor.state);
  return JSON.stringify(cursor);
}

function startOf(path: string): Cursor {
  const start = { offset: 0, line: 1 };
  return { ...start, lookBack: start, state: initialState(basename(path, '.jsonl')) };
}

function readStretch(index: LineIndex, from: Cursor, readSoFar: number, size: number): Chunk {
  // Where one turn outgrows a stretch the cursor cannot move, and doubling keeps the work linear.
  const start = from.lookBack.offset;
  index.extendTo(start + Math.max(STRETCH_BYTES, 2 * (readSoFar - start)));
  let turns = new Turns(index, from);
  while (index.correct()) turns = new Turns(index, from);

  const cursor = cursorOf(index, turns) ?? from;
  // The next stretch starts at the cursor, and sees more of what lies past it.
  const until = index.end.offset < size ? cursor : index.end;
  const isWithin = ({ endOffset }: Found) => endOffset <= until.offset;
  return {
    stops: turns.messages.stops.filter(isWithin),
    prompts: turns.prompts.filter(isWithin),
    anchors: turns.chain.anchorsBefore(until.offset),
    damage: index.damage.filter(({ line }) => line >= from.line && line < until.line),
    version: asText(index.lines.findLast(({ record }) => record?.version)?.record?.version),
    cursor,
    end: index.end.offset,
  };
}

function cursorOf(index: LineIndex, { checkpoint }: Turns): Cursor | undefined {
  if (!checkpoint) return undefined;
  const { line, state } = checkpoint;
  const earlier = index.lines[Math.max(0, line.at - REACH)] ?? line;
  return { offset: line.start, line: line.number, state, lookBack: { offset: earlier.start, line: earlier.number } };
}
