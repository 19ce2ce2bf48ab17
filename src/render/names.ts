import type { Fate, VerdictRow } from '../analysis/report';
import type { PromptPredecessor } from '../shared/history';
import type { Verdict } from '../shared/runs';

export const FATE_NAMES: Record<Fate, string> = {
  nudged: '"Keep going"',
  approved: '"Yes"',
  blockedLive: 'Hook blocked',
  needed: 'Other reply',
  unanswered: 'No reply',
};

export const REPLY_NAMES: Record<VerdictRow['reply'], string> = {
  'keep-going': 'Keep going',
  yes: 'Yes',
  no: 'No',
  correction: 'Correction',
  answer: 'Answer',
  other: 'Other',
  none: 'No reply',
  all: 'All',
};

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
