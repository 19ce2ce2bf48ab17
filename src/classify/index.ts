import { readFileSync } from 'node:fs';
import { packagePath } from '../shared/files';
import { REPLY_KINDS, type ReplyKind } from '../shared/history';
import { classifyStop, type StopReading } from './ending';
import { certain, classifyReply, explainKind, type ReplyReading } from './kind';
import { MODEL_PARTS, type Model } from './model';
import { matchPhrase, type Phrases } from './phrases';
import { parseReply } from './reply';
import { Table } from './table';

export { type Risk, readRisk } from './risk';
export type { Phrases, ReplyReading, StopReading };

declare const READER_HASH: string | undefined;

/** Stored replies are read again when this changes. The build sets it to a hash of this folder and `data/reader`. */
export const READER_VERSION = typeof READER_HASH === 'string' ? READER_HASH : 'unbuilt';

const NO_PHRASES: Phrases = {};

/** Reads how a message ends, without looking at the reply. Pass the result to `readReply`. */
export function readStop(message: string | null): StopReading {
  return classifyStop(shippedModel(), message);
}

/** `stop` is `null` for a prompt that answers none, such as "continue" after an API error. */
export function readReply(text: string, stop: StopReading | null, phrases: Phrases = NO_PHRASES): ReplyReading {
  const model = shippedModel();
  const reply = parseReply(text, model['reply-lexicon']);
  const own = matchPhrase(reply, phrases);
  return own ? certain(own.kind) : classifyReply(model, reply, stop);
}

/** Why this reply to this message gets its kind, in one line. It quotes the reply, so treat it as untrusted text. */
export function explainReply(text: string, message: string | null, phrases: Phrases = NO_PHRASES): string {
  const model = shippedModel();
  const reply = parseReply(text, model['reply-lexicon']);
  const own = matchPhrase(reply, phrases);
  return own ? `it opens with your phrase "${own.phrase}"` : explainKind(model, reply, readStop(message));
}

/** The kind with this name as people type it: `Keep going` and `keep_going` are `keep-going`. */
export function kindNamed(name: string): ReplyKind | undefined {
  const letters = (text: string) => text.toLowerCase().replace(/[\s_-]/g, '');
  return REPLY_KINDS.find((kind) => letters(kind) === letters(name));
}

let shipped: Model | undefined;

function shippedModel(): Model {
  const load = (part: string) => [part, new Table(readFileSync(packagePath('dist', 'reader', `${part}.bin`)))];
  shipped ??= Object.fromEntries(MODEL_PARTS.map(load)) as Model;
  return shipped;
}
