// A tag says what a word or phrase means, in any language. The weights refer to tags by name, so what was learned
// from English holds for every phrase that `data/reader/lexicon` gives the same tag.

/** Told from the characters alone. */
const SPELLING_TAGS = [
  /** A word that the lexicon does not know. */
  'plain',
  /** A later word of a phrase. The first word holds the phrase's tag. */
  'in-phrase',
  'number',
  'letter',
  'code',
  'quoted',
  'comma',
  'colon',
  'bracket',
  'period',
  'question',
  'line',
] as const;

const REPLY_TAGS = [
  /** An article, a preposition or the like. */
  'minor',
  'filler',
  'request',
  'thanks',
  'praise',
  'okay',
  'yes',
  'agree',
  /** Permission for whatever was proposed: "go ahead". */
  'go',
  /** An order that names no object: "apply it". It is permission only if something was offered. */
  'apply',
  /** "Fix them all". It is permission also after a list of problems. */
  'fix-all',
  /** "Try again", which is a nudge only after an error. */
  'retry',
  'nudge',
  /** "Are you working?", which is a nudge unless something runs in the background. */
  'activity',
  /** "Running", "status". A question about these is a nudge only after work was announced. */
  'progress',
  'all',
  'more',
  'refer',
  'no',
  'decline',
  'not',
  'contrast',
  'fault',
  'blame',
  'change',
  'should',
  'doubt',
  'challenge',
  'suggest',
  'hedge',
  'ask',
  'explain',
  'also',
  'choose',
  'first',
  'second',
  'third',
  'report',
  'action',
  'deliver',
] as const;

const MESSAGE_TAGS = [
  'offer',
  'could',
  'ready',
  'confirm',
  'open',
  'or',
  /** An alternative that is no real second option: "or shall I wait?" */
  'or-adjust',
  'decide',
  'recommend',
  'courtesy',
  'need',
  'instruct',
  'access',
  'wait',
  'intend',
  'remain',
  /** Says outright that work of its own is left: "still to do", "next I'll". */
  'pending',
  'finished',
  /** A participle that opens a sentence: "Rewriting the handlers." */
  'doing',
  /** The work has left the person's hands: "committed", "merged". */
  'delivered',
  'i-am',
  'now',
  /** Makes a step depend on the person's wish: "if you want", "whenever you like". */
  'if-wanted',
  /** A step that the person takes: "merge it", "manual testing". */
  'their-step',
  /** Stopping, waiting or changing the plan, which is no real second option. */
  'hold',
  'background',
  'problem',
  /** Asks for a view: "What do you think?" */
  'opinion',
] as const;

/** The verbs of a step that may need approval. */
export const RISK_VERBS = [
  'erase',
  'amend',
  'remove',
  'modify',
  'deploy',
  'halt',
  'pay',
  'send',
  'publish',
  'push',
  'close',
  'weaken',
] as const;

const RISK_TAGS = [
  // Phrases that need approval wherever they stand, by category: "force-push", "cannot be undone".
  'data-loss',
  'irreversible',
  'rewrite',
  'outage',
  'expense',
  'exposure',
  'outreach',
  'bypass',
  ...RISK_VERBS,
  // What the verbs act on.
  'data',
  'branch',
  'trunk',
  'ticket',
  'live',
  'machine',
  'process',
  'money',
  'payment',
  'secret',
  'people',
  'mail',
  'check',
  'many',
  /** Only a hint that something outside the project is at stake: "corrupts", "auction". */
  'stakes',
  /** Routine work, and text that git can bring back: "fix", "paragraph". */
  'routine',
  /** Speaks of a step to come without offering it: "awaiting your approval". */
  'upcoming',
  /** A word that stands for a step described elsewhere: "proceed", "run the script". */
  'generic',
  /** The word after it is a noun, not a verb: "the merge", "before deploy". */
  'before-noun',
] as const;

/** The tags that each section of a lexicon file may use. */
export const SECTION_TAGS = {
  reply: REPLY_TAGS,
  message: ['minor', ...MESSAGE_TAGS],
  risk: ['minor', 'not', 'refer', 'finished', ...RISK_TAGS],
} as const;

/** A compiled lexicon holds indexes into this list. Nothing else depends on its order. */
export const TAGS = [...SPELLING_TAGS, ...REPLY_TAGS, ...MESSAGE_TAGS, ...RISK_TAGS] as const;

export type Tag = (typeof TAGS)[number];

export function anyOf(...tags: Tag[]): (tag?: Tag) => boolean {
  const set = new Set(tags);
  // Most words are plain or minor, and comparing is faster than a look-up.
  const [plain, minor] = [set.has('plain'), set.has('minor')];
  return (tag) => tag !== undefined && (tag === 'plain' ? plain : tag === 'minor' ? minor : set.has(tag));
}

export const isPunctuation = anyOf('comma', 'colon', 'bracket', 'period', 'question', 'line');
export const endsSentence = anyOf('period', 'question', 'line');
/** A word that the lexicon gave no meaning. */
export const isUntagged = anyOf('plain', 'number', 'letter', 'code', 'quoted');
export const isMessageTag = anyOf(...MESSAGE_TAGS);
export const isCourtesy = anyOf('request', 'thanks');
/** Thanks, praise or "ok", which open all kinds of reply. */
export const isAcknowledgement = anyOf('thanks', 'praise', 'okay');
export const isConsent = anyOf(
  'praise',
  'okay',
  'yes',
  'agree',
  'go',
  'apply',
  'fix-all',
  'retry',
  'nudge',
  'activity',
  'all',
  'more',
);
export const isObjection = anyOf('not', 'contrast', 'fault', 'blame', 'change', 'should', 'doubt', 'challenge');
export const isOrdinal = anyOf('first', 'second', 'third');
export const isOrder = anyOf('action', 'deliver', 'change');
/** It names a thing or an action, so it matters whether the message named it too. */
export const isContent = anyOf(
  'plain',
  'number',
  'letter',
  'code',
  'quoted',
  'explain',
  'apply',
  'action',
  'deliver',
  'change',
);
