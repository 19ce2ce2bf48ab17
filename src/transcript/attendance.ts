import { crc32 } from 'node:zlib';
import { asFields, blocksOf, type Fields, textOf } from './record';

/**
 * The evidence on whether a person types in a session that runs through the SDK. Front ends such as Conductor write the
 * same records as programs do. It is stored in a cursor, so it holds no text.
 */
export interface Attendance {
  /** Prompts that look like a person's, and like a program's. */
  person: number;
  program: number;
  /** Of the latest prompt. */
  textHash?: number;
  pauseMs?: number;
}

export const NO_EVIDENCE: Attendance = { person: 0, program: 0 };

/** 99% of people's replies take longer, and a program that restarts the client for each prompt takes less. */
const MIN_PERSON_PAUSE_MS = 3000;
/** Pauses that differ by less than this come from a timer. */
const TIMER_JITTER_MS = 2000;
/** A person repeats "continue", but not a whole instruction. */
const MAX_RETYPED_LENGTH = 60;

/** Front ends with a person add these to what was typed. */
const FRONT_END_WRAPPER = /<(?:system_instruction|ide_\w+)>/;

export function isAttended({ person, program }: Attendance): boolean {
  return person > 0 && person >= program;
}

/** The entry points that programs use. People in an IDE get `promptSource: "sdk"` too, so that field tells nothing. */
export function isProgramEntrypoint(entrypoint: string | undefined): boolean {
  return entrypoint !== undefined && /^(?:sdk|mcp$|claude-code-github-action)/.test(entrypoint);
}

/** Adds the evidence of one prompt. `pauseMs` is how long the session had waited for it, if Claude had spoken before. */
export function addEvidence(before: Attendance, record: Fields, text: string, pauseMs: number | undefined): Attendance {
  // A loop often numbers its prompts.
  const textHash = crc32(text.replace(/\d+/g, ''));
  const after = { person: before.person, program: before.program, textHash, pauseMs };
  const isOnTimer = Math.abs((pauseMs ?? Number.NaN) - (before.pauseMs ?? Number.NaN)) < TIMER_JITTER_MS;

  if (asFields(record.origin).kind === 'human' || FRONT_END_WRAPPER.test(textOf(blocksOf(record)))) after.person++;
  else if (pauseMs === undefined || !mayBeFrontEnd(record.entrypoint)) return after;
  else if (pauseMs < MIN_PERSON_PAUSE_MS) after.program++;
  // A repeat counts twice, since its first occurrence was counted for a person.
  else if (textHash === before.textHash && (isOnTimer || text.length > MAX_RETYPED_LENGTH)) after.program += 2;
  else after.person++;
  return after;
}

/** Scripts run `claude -p` (`sdk-cli`) with any amount of work between the calls, so a pause shows nothing there. */
function mayBeFrontEnd(entrypoint: unknown): boolean {
  return typeof entrypoint === 'string' && entrypoint.startsWith('sdk-') && entrypoint !== 'sdk-cli';
}
