import type { PromptPredecessor } from '../shared/history';
import type { Verdict } from '../shared/runs';

/** When a prompt was typed. */
export const PREDECESSOR_NAMES: Record<PromptPredecessor, string> = {
  stop: 'after a stop',
  start: 'at the start of a session',
  queued: 'while Claude was working',
  error: 'after an API error',
  interrupt: 'after an interrupt',
  stall: 'after a stall',
};

export const VERDICT_NAMES: Record<Verdict, string> = {
  block: 'Would block',
  allow: 'Would allow',
  error: 'Error',
  skipped: 'Skipped',
};
