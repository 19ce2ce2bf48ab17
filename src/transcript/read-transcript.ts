import { basename } from 'node:path';
import type { RecordMeta } from '../shared/history';
import type { LiveTrace, StopContext } from '../shared/session';
import { isAttended } from './attendance';
import type { BackgroundWork } from './background';
import { type Anchor, Chain } from './chain';
import { workBeforeClear } from './cleared-sessions';
import type { FileWindow } from './file-window';
import { type Damage, LineReader, type Position } from './lines';
import { copyState, initialState, type SessionState } from './session-state';
import { type Turn, TurnReader } from './turn';

export type { Anchor };

/** One copy of a stop or prompt, as one file holds it. */
export interface Found extends RecordMeta {
  /** The record says that it was copied from another session. */
  copied: boolean;
  /** The offset just past its line. */
  endOffset: number;
}

export interface FoundStop extends Found {
  message: string | null;
  stopHookActive: boolean;
  /** AskUserQuestion calls since the previous stop. */
  askCalls: number;
  context: StopContext;
  trace: LiveTrace;
}

export interface FoundPrompt extends Found {
  text: string;
  anchor: Anchor;
}

/** The start of the turn from which to go on reading. What was found past `offset` is provisional, and is found again. */
export interface Cursor extends Position {
  state: SessionState;
  /** Whether what was found so far was taken to come from a session with a person in an SDK front end. */
  attended?: boolean;
}

/** What some consecutive turns of a transcript hold. */
export interface Chunk {
  stops: FoundStop[];
  prompts: FoundPrompt[];
  damage: Damage[];
  /** Reading went back to the start of the file. Drop all that was found in it before this chunk. */
  restarted: boolean;
  /** The release of the client that wrote it. */
  version: string | undefined;
  cursor: Cursor;
  /** The length of the file that has now been read. */
  end: number;
}

/** Bounds the memory that a large file takes. */
const CHUNK_BYTES = 4 * 1024 * 1024;

/** Reads the first `size` bytes of a transcript: from the start, or on from a cursor. */
export function* readTranscript(file: FileWindow, size: number, from?: Cursor): Generator<Chunk> {
  let start = from?.offset ? from : startOf(file.path);
  let restarted = false;
  for (;;) {
    const restart = yield* readChunks(file, size, start, restarted);
    if (!restart) return;
    start = restart;
    restarted = true;
  }
}

/** What a prompt follows if its parent is one of these records. Ids that the file does not explain are left out. */
export function findAnchors(file: FileWindow, size: number, ids: Set<string>): Map<string, Anchor> {
  const chain = new Chain();
  readToEnd(file, size, chain);
  const anchors = new Map<string, Anchor>();
  for (const id of ids) {
    const anchor = chain.follow(id);
    if (typeof anchor !== 'string' && !anchor.looseParent) anchors.set(id, anchor);
  }
  return anchors;
}

/** Returns a cursor at the start of the file if the file has to be read again. */
function* readChunks(
  file: FileWindow,
  size: number,
  start: Cursor,
  restarted: boolean,
): Generator<Chunk, Cursor | undefined> {
  let { attended } = start;
  let chunkStart = start.offset;
  let turns: Turn[] = [];
  const chain = new Chain();
  for (let cursor = start; ; ) {
    const turn = readTurn(file, size, cursor, chain);
    const { next, state } = turn;
    // After a rewind the parent may lie before the cursor.
    if (turn.hasUnknownParent && start.offset > 0) return startOf(file.path);
    turns.push(turn);
    if (next) cursor = { offset: next.offset, line: next.line, state };
    if (next && next.offset - chunkStart < CHUNK_BYTES) continue;

    // Whether a person types is decided for the whole file, so new evidence can change the earlier chunks.
    const verdict = isAttended(state.attendance);
    attended ??= verdict;
    if (!next && attended !== verdict) return { ...startOf(file.path), attended: verdict };
    const isFirst = chunkStart === start.offset;
    yield toChunk(turns, { ...cursor, attended }, next?.offset ?? size, restarted && isFirst);
    if (!next) return undefined;
    chunkStart = next.offset;
    turns = [];
  }
}

/** Skims the turn, and parses all its lines if skimming has misread one. */
function readTurn(file: FileWindow, size: number, from: Cursor, chain: Chain, skimming = true): Turn {
  const { latest } = chain;
  const lines = new LineReader(file, size, from, skimming);
  const inherit = (time: number) => workBeforeClear(file, size, time, readWorkAtEnd);
  const turn = new TurnReader(lines, chain, copyState(from.state), inherit).read();
  if (!lines.misread) return turn;
  chain.latest = latest;
  return readTurn(file, size, from, chain, false);
}

function toChunk(turns: Turn[], cursor: Cursor, end: number, restarted: boolean): Chunk {
  const stops: FoundStop[] = [];
  const prompts: FoundPrompt[] = [];
  const damage: Damage[] = [];
  for (const turn of turns) {
    for (const stop of turn.stops) stops.push(stop);
    for (const prompt of turn.prompts) if (cursor.attended || !prompt.headless) prompts.push(prompt);
    for (const line of turn.damage) damage.push(line);
  }
  if (cursor.attended) for (const found of [...stops, ...prompts]) found.headless = false;
  return { stops, prompts, damage, restarted, version: turns.at(-1)?.state.version, cursor, end };
}

function readWorkAtEnd(file: FileWindow, size: number): BackgroundWork {
  return readToEnd(file, size, new Chain()).background;
}

function readToEnd(file: FileWindow, size: number, chain: Chain): SessionState {
  for (let cursor = startOf(file.path); ; ) {
    const { next, state } = readTurn(file, size, cursor, chain);
    if (!next) return state;
    cursor = { ...next, state };
  }
}

function startOf(path: string): Cursor {
  return { offset: 0, line: 1, state: initialState(basename(path, '.jsonl')) };
}
