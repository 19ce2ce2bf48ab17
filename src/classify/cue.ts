/**
 * What a word or phrase signals, in any language. The model weighs cues as well as words, so what it learns from
 * English carries over. The phrases for each cue are in `scripts/reader/cues`.
 */
export enum Cue {
  /** A word with no cue. */
  Plain,
  /** A later word of a phrase whose first word holds the cue. */
  Within,
  /** An article, a preposition or the like. */
  Minor,

  // Told from the characters alone.
  Number,
  Letter,
  Code,
  Quoted,

  // In a reply.
  Filler,
  Request,
  Thanks,
  Praise,
  Okay,
  Yes,
  Agree,
  /** Leave to do whatever was proposed: "go ahead". */
  Go,
  /** An order that names no object: "apply it". It is leave only if something was offered. */
  Apply,
  /** A prod only after an error. */
  Retry,
  Prod,
  All,
  More,
  Refer,
  No,
  Decline,
  Not,
  Contrast,
  Fault,
  Blame,
  Change,
  Should,
  Doubt,
  Challenge,
  Suggest,
  Hedge,
  Ask,
  Explain,
  Also,
  Choose,
  First,
  Second,
  Third,
  Report,
  Action,
  Deliver,

  // In a message.
  Offer,
  Could,
  Ready,
  Confirm,
  Open,
  Or,
  OrAdjust,
  Decide,
  Recommend,
  Courtesy,
  Need,
  Instruct,
  Access,
  Wait,
  Intend,
  Remain,
  /** Says outright that work of its own is left: "still to do", "next I'll". */
  Pending,
  Finished,

  // Punctuation. From `Period` on, it ends a sentence.
  Comma,
  Colon,
  Bracket,
  Period,
  Question,
  Line,
}

export const isCourtesy = (cue: Cue) => cue === Cue.Request || cue === Cue.Thanks;
export const isPunctuation = (cue: Cue) => cue >= Cue.Comma;
export const endsSentence = (cue: Cue) => cue >= Cue.Period;

/** Thanks, praise or "ok", which open all kinds of reply. */
export const isNod = (cue: Cue) => cue >= Cue.Thanks && cue <= Cue.Okay;
export const isConsent = (cue: Cue) => cue >= Cue.Praise && cue <= Cue.More;
export const isObjection = (cue: Cue) => cue >= Cue.Not && cue <= Cue.Challenge;
export const isOrdinal = (cue: Cue) => cue >= Cue.First && cue <= Cue.Third;
export const isOrder = (cue: Cue) => cue === Cue.Action || cue === Cue.Deliver || cue === Cue.Change;
/** It names a thing or a deed, so that it matters whether the message named it too. */
export const isContent = (cue: Cue) => cue <= Cue.Quoted || cue === Cue.Explain || cue === Cue.Apply || isOrder(cue);
export const isMessageCue = (cue: Cue) => cue >= Cue.Offer && cue <= Cue.Finished;
