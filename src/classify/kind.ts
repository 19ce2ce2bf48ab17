import { NEEDLESS_KINDS, REPLY_KINDS, type ReplyKind } from '../shared/history';
import { Cue, isConsent, isContent, isOrder } from './cue';
import { Echo, echoOf } from './echo';
import type { StopReading } from './ending';
import { addKindClues } from './kind-clues';
import { Pick, pickOf } from './menu';
import type { Model } from './model';
import { plainKind } from './plain-kind';
import { features, Prediction } from './prediction';
import type { Reply } from './reply';

export interface ReplyReading {
  kind: ReplyKind;
  /** From 0 to 1. */
  confidence: number;
  /** The probability that the kind is `keep-going` or `yes`. */
  needless: number;
}

/** A little under a half, so that about as many stops are read as needless as are labelled so. */
const NEEDLESS_FROM = 0.45;
/** A longer prompt that answers no stop is a task, even if it opens with "continue". */
const LONGEST_NUDGE = 4;
/** It starts a task, unless it is the one that was offered. */
const SLASH_COMMAND = /^\/[\w:-]+(\s|$)/;

export function judgeReply(model: Model, reply: Reply, stop: StopReading | null): ReplyReading {
  const pick = stop ? pickOf(reply, stop.message, model['stop-cues']) : Pick.None;
  const plain = plainKind(reply, stop?.ending ?? null, pick);
  if (plain) return certain(plain);

  addKindClues(features, reply, stop, pick);
  const prediction = new Prediction(model.kinds, features);
  const kind = kindOf(prediction, reply, stop, pick);
  return {
    kind,
    confidence: prediction.probability(REPLY_KINDS.indexOf(kind)),
    needless: prediction.probability(0, NEEDLESS_KINDS.length),
  };
}

export function certain(kind: ReplyKind): ReplyReading {
  return { kind, confidence: 1, needless: Number(NEEDLESS_KINDS.includes(kind)) };
}

/** Every score rests on whether the stop was needless, so that is settled first. Those kinds lead `REPLY_KINDS`. */
function kindOf(prediction: Prediction, reply: Reply, stop: StopReading | null, pick: Pick): ReplyKind {
  const divide = NEEDLESS_KINDS.length;
  if (prediction.probability(0, divide) >= NEEDLESS_FROM && showsConsent(reply, stop, pick)) {
    const prods = reply.gist.some(({ cue }) => cue === Cue.Prod);
    return prods ? (REPLY_KINDS[prediction.likeliest(0, divide)] as ReplyKind) : 'yes';
  }
  return SLASH_COMMAND.test(reply.head) ? 'other' : (REPLY_KINDS[prediction.likeliest(divide)] as ReplyKind);
}

/**
 * Most short replies to an offer are a yes, so the model would guess it for words that it does not know, and that
 * would flatter every hook that blocks offers. The reply itself must agree, pick, or point to what the message said.
 */
function showsConsent({ gist }: Reply, stop: StopReading | null, pick: Pick): boolean {
  const consents = gist.some(({ cue }) => isConsent(cue));
  if (!stop) return consents && gist.length <= LONGEST_NUDGE;
  if (consents || pick !== Pick.None) return true;
  // "Don't rename it" repeats the offer too.
  if (gist[0]?.cue === Cue.Not || gist[0]?.cue === Cue.Decline) return false;
  if (gist.some(({ cue }) => isOrder(cue)) && gist.some(({ cue }) => cue === Cue.Refer)) return true;
  return gist.some((word) => isContent(word.cue) && echoOf(word, stop.message) !== Echo.None);
}
