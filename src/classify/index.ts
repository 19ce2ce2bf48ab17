import type { Ending, ReplyKind } from '../types';

declare const READER_HASH: string | undefined;

/** Stored replies are read again when this changes. The build sets it to a hash of this folder and the model. */
export const READER_VERSION = typeof READER_HASH === 'string' ? READER_HASH : 'unbuilt';

/** The user's own phrases for each kind. */
export type Phrases = Partial<Record<ReplyKind, string[]>>;

/** What was made of a stop's message. Ingest hands it on to `readReply`, so that the message is read once. */
export interface StopReading {
  ending: Ending;
}

export interface ReplyReading {
  kind: ReplyKind;
  /** From 0 to 1. */
  confidence: number;
}

export function readStop(message: string | null): StopReading {
  if (!message?.trimEnd().endsWith('?')) return { ending: 'done' };
  return { ending: /shall i|want me to|should i/i.test(message.slice(-200)) ? 'offer' : 'question' };
}

/** `stop` is `null` for a prompt that answers none, such as "continue" after an API error. */
export function readReply(text: string, _stop: StopReading | null, _phrases: Phrases = {}): ReplyReading {
  const keywords: [ReplyKind, RegExp][] = [
    ['keep-going', /^(keep going|continue|go on)\b/i],
    ['yes', /^(y|yes|yeah|ok|sure|do it|go ahead|proceed)\b/i],
    ['correction', /^(no, do|still|you forgot|that's wrong)\b/i],
    ['no', /^(no|nope|not yet)\b/i],
    ['answer', /^(\d|use)\b/i],
  ];
  return { kind: keywords.find(([, words]) => words.test(text))?.[0] ?? 'other', confidence: 0.5 };
}

/** Why the reader gives this reply to this message its kind, in one line. It quotes the reply, so it is foreign text. */
export function explainReply(text: string, message: string | null, phrases: Phrases = {}): string {
  return `its first words read as ${readReply(text, readStop(message), phrases).kind}`;
}
