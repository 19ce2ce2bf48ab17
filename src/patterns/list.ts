/**
 * Where in a message a pattern counts. A `question` is a sentence of the ending that ends in a question mark or, for
 * an exemption, any sentence in which a blocking pattern matched.
 */
export const SCOPES = ['last-sentence', 'last-paragraph', 'question', 'ending', 'anywhere'] as const;
export type Scope = (typeof SCOPES)[number];

/** States of the client that a family can let through, whatever the message says. */
export const CONDITIONS = ['plan-mode', 'background-work'] as const;
export type Condition = (typeof CONDITIONS)[number];

/** How much of a message must be read. */
export type Extent = 'whole' | 'ending';

export type Effect = 'block' | 'allow';

export interface Family {
  name: string;
  effect: Effect;
  enabled: boolean;
  /** Guards something that cannot be undone, so it also reads code and quotations, and `tune` leaves it alone. */
  safety: boolean;
}

/** Runs of words of which one must come next, or `null` for a gap. A word that ends in `*` is a stem. */
export type Step = string[][] | null;

export type Test =
  | { kind: 'phrase'; steps: Step[]; opensSentence: boolean }
  | { kind: 'regex'; source: string; flags: string }
  | { kind: 'condition'; condition: Condition };

export interface Pattern {
  /** As the list spells it. */
  text: string;
  line: number;
  family: Family;
  /** An `except` pattern cancels the matches of its own family that it overlaps. */
  scope: Scope | 'except';
  test: Test;
}

/** The patterns of one effect, ready to match. Plain data, so that a standalone hook can carry it as JSON. */
export interface PatternSet {
  patterns: Pattern[];
  /** The words that a phrase can start with, each with the position of that phrase in `patterns`, by bucket. */
  firstWords: { word: string; position: number }[][];
  /** Positions in `patterns`. */
  regexes: number[];
  extent: Extent;
}

/** All that decides a verdict. */
export interface Rules {
  block: PatternSet;
  allow: PatternSet;
  /** What Claude is told after a block. */
  reason: string;
}

export interface PatternList extends Rules {
  /** The path as the user gave it. */
  name: string;
  text: string;
  /** Every family, also those that are switched off. */
  families: Family[];
}

/** A pattern as it is written. Only one that stands in the list has a line. */
export type Entry = Pick<Pattern, 'text' | 'scope'> & { line?: number };

/** One edit of a list. */
export interface Change {
  action: 'add' | 'exempt' | 'drop';
  /** The built-in family that the patterns come from. */
  family?: string;
  patterns: Entry[];
}

/** What a reader makes of a list's text. */
export interface ListContents {
  message?: string;
  families: Family[];
  patterns: Pattern[];
}

/** The fields of a Stop hook's stdin that a list looks at. */
export interface HookInput {
  last_assistant_message?: string | null;
  stop_hook_active?: boolean;
  permission_mode?: string;
  background_tasks?: readonly unknown[];
}
