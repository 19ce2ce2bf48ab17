import { mix, type Word } from './words';

/** The sorts of feature that the models weigh. */
export enum Clue {
  Always,

  // Of a message.
  LastMark,
  CueNearEnd,
  Request,
  CueInRequest,
  Layout,

  // Of a reply.
  Ending,
  Opening,
  Outline,
  CueInReply,
  Asks,
  Length,
  Paste,
  Echo,
  Pick,

  // From here on a feature is a literal word, which says least about other people's transcripts.
  Word,
  FirstWord,
  WordPair,
  WordInRequest,
}

/** Takes one feature. `word` is where it was found, for an explanation. */
export type Collect = (clue: Clue, value: number, detail?: number, word?: Word) => void;

const CLUE_BITS = 31;

export function featureOf(clue: Clue, value: number, detail = 0): number {
  return (mix(value, detail) & ~CLUE_BITS) | clue;
}

export function clueOf(feature: number): Clue {
  return feature & CLUE_BITS;
}

export function collectInto(features: number[]): Collect {
  return (clue, value, detail) => {
    features.push(featureOf(clue, value, detail));
  };
}
