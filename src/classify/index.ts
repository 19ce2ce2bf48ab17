import { judgeStop, type StopReading } from './ending';
import { explainKind } from './explain';
import { certain, judgeReply, type ReplyReading } from './kind';
import { loadModel, type Model } from './model';
import { matchPhrase, type Phrases } from './phrases';
import { parseReply } from './reply';

export { kindNamed } from './kind-name';
export { type Risk, readRisk } from './risk';
export type { Phrases, ReplyReading, StopReading };

declare const READER_HASH: string | undefined;

/** Stored replies are read again when this changes. The build sets it to a hash of this folder and the model. */
export const READER_VERSION = typeof READER_HASH === 'string' ? READER_HASH : 'unbuilt';

/** Reads how a message ends, without looking at the reply. Hand the result to `readReply`. */
export function readStop(message: string | null): StopReading {
  return judgeStop(shippedModel(), message);
}

/** `stop` is `null` for a prompt that answers none, such as "continue" after an API error. */
export function readReply(text: string, stop: StopReading | null, phrases: Phrases = NO_PHRASES): ReplyReading {
  const model = shippedModel();
  const reply = parseReply(text, model['reply-cues']);
  const own = matchPhrase(reply, phrases);
  return own ? certain(own.kind) : judgeReply(model, reply, stop);
}

/** Why the reader gives this reply to this message its kind, in one line. It quotes the reply, so it is foreign text. */
export function explainReply(text: string, message: string | null, phrases: Phrases = NO_PHRASES): string {
  const model = shippedModel();
  const reply = parseReply(text, model['reply-cues']);
  const own = matchPhrase(reply, phrases);
  return own ? `it opens with your phrase "${own.phrase}"` : explainKind(model, reply, readStop(message));
}

const NO_PHRASES: Phrases = {};

let shipped: Model | undefined;

function shippedModel(): Model {
  shipped ??= loadModel();
  return shipped;
}
