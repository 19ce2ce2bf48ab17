import { mix, type Word } from './words';

/** The sorts of feature that the models weigh. */
export enum Clue {
  Always,

  // Of a message.
  CueNearEnd,
  Request,
  CueInRequest,
  Layout,

  // Of a reply.
  Ending,
  Opening,
  OpeningByNext,
  OpeningByLength,
  OpeningByAsking,
  OpeningByRequest,
  CueInReply,
  EarlyCue,
  Objections,
  Asks,
  Length,
  Code,
  Failure,
  Echo,
  EchoByAsking,
  EchoByOpening,
  EchoedThirds,
  Pick,

  // From here on a feature is a literal word, which says least about other people's transcripts.
  Word,
  FirstWord,
  WordPair,
  WordInRequest,
}

/** Takes the features of one text: to score it, to learn from it or to explain it. */
export interface Clues {
  /** `word` is where the feature was found. */
  add(clue: Clue, value: number, detail: number, word?: Word): void;
}

const CLUE_BITS = 31;

export function featureOf(clue: Clue, value: number, detail: number): number {
  return (mix(value, detail) & ~CLUE_BITS) | clue;
}

export function clueOf(feature: number): Clue {
  return feature & CLUE_BITS;
}
