import type { Fate } from '../analysis/report/report';
import type { VerdictRow } from '../analysis/report/run';
import type { Verdict } from '../types';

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

export const VERDICT_NAMES: Record<Verdict, string> = {
  block: 'Would block',
  allow: 'Would allow',
  error: 'Error',
  skipped: 'Skipped',
};
