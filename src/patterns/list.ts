import { UserError } from '../shared/errors';

/**
 * The part of a message in which a pattern counts. A `question` is a sentence of the ending that has a question mark.
 * For an exemption, it is also any sentence in which a blocking pattern matched.
 */
export const SCOPES = ['last-sentence', 'last-paragraph', 'question', 'ending', 'anywhere'] as const;
export type Scope = (typeof SCOPES)[number];

/** What an exemption can test besides its patterns. */
export const CONDITIONS = ['plan-mode', 'background-work', 'risky'] as const;
export type Condition = (typeof CONDITIONS)[number];

/** How much of a message must be read. */
export type Extent = 'whole' | 'ending';

export type Effect = 'block' | 'allow';

/** A named group of patterns. */
export interface Family {
  name: string;
  /** A `step` family names one kind of ordinary work, such as committing. */
  effect: Effect | 'step';
  enabled: boolean;
  /** The exemption guards a step that needs approval. It also reads code and quotations, and `tune` never weakens it. */
  safety: boolean;
  /** A match counts only if its sentence names a step. */
  needsStep?: boolean;
  /** The exemption does not apply where the blocked sentence names one of these steps. */
  unlessStep?: string[];
  /** What Claude is told in place of the list's message, unless the stop is risky. */
  message?: string;
  /** It came from the built-in list with an `include`. Such an exemption applies only to included families. */
  included?: boolean;
}

export interface Pattern {
  /** As the list spells it. */
  text: string;
  line: number;
  family: Family;
  /**
   * `verbs` and `words` belong to steps. An `except` pattern cancels the matches of its own family that it overlaps,
   * and an `unless` pattern in the ending cancels them all.
   */
  scope: Scope | 'verbs' | 'words' | 'except' | 'unless';
  matcher: Matcher;
}

export type Matcher =
  | { kind: 'phrase'; parts: PhrasePart[]; opensSentence: boolean }
  | { kind: 'regex'; source: string; flags: string }
  /** `unknown-step` holds when the only matches are of families that need a step, and none is named. */
  | { kind: 'condition'; condition: Condition | 'unknown-step' };

/** Alternative runs of words, one of which must come next, or `null` for a gap. A word that ends in `*` is a stem. */
export type PhrasePart = string[][] | null;

/** What matching needs. It looks patterns up one at a time, so that a standalone hook can leave most unparsed. */
export interface PatternIndex {
  patterns: Pick<Pattern[], 'at'>;
  /** By hash bucket: each word that can start a phrase, with the position of that phrase in `patterns`. */
  firstWords: Pick<FirstWord[][], 'at'>;
  /** The scope of each pattern. */
  scopes: Pattern['scope'][];
  /** Positions in `patterns`. */
  regexes: number[];
  conditions: number[];
  extent: Extent;
}

export type FirstWord = [word: string, position: number];

/** An index with all of its patterns. */
export interface PatternSet extends PatternIndex {
  patterns: Pattern[];
  firstWords: FirstWord[][];
}

/** Everything that decides a verdict. */
export interface Rules {
  /** The path as the user gave it. */
  name: string;
  block: PatternIndex;
  allow: PatternIndex;
  steps: PatternIndex;
  /** What Claude is told after a block. */
  reason: string;
}

export interface PatternList extends Rules {
  block: PatternSet;
  allow: PatternSet;
  steps: PatternSet;
  text: string;
  /** Every family, also those that are switched off. */
  families: Family[];
}

/** A list as it was read from its text. */
export interface ListContents {
  message?: string;
  /** The built-in families that it uses by name. */
  includes: { name: string; line: number }[];
  families: Family[];
  patterns: Pattern[];
}

/** The fields of a Stop hook's stdin that a list looks at. */
export interface HookInput {
  last_assistant_message?: string | null;
  stop_hook_active?: boolean;
  permission_mode?: string;
  background_tasks?: readonly { type?: string; command?: string; description?: string }[];
  session_crons?: readonly unknown[];
}

/** A fault in a pattern list. `cause` is a clause, or several sentences, without the last full stop. */
export class ListError extends UserError {
  constructor(name: string, line: number, cause: string) {
    super(`${name}, line ${line}: ${cause}.`);
  }
}
