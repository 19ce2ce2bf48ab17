import { ENDINGS, type Ending, NEEDLESS_KINDS, REPLY_KINDS, type ReplyKind } from '../types';
import { Cue, isPunctuation } from './cue';
import { Echo, echoOf } from './echo';
import { addEndingClues } from './ending-clues';
import { addKindClues, type StopReading } from './kind-clues';
import { Pick, pickOf } from './menu';
import { type Message, parseMessage } from './message';
import type { Model } from './model';
import { plainKind } from './plain-kind';
import { FeatureList, Prediction } from './prediction';
import type { Reply } from './reply';

export interface ReplyReading {
  kind: ReplyKind;
  /** From 0 to 1. */
  confidence: number;
}

/** A little under a half, so that about as many stops are read as needless as are labelled so. */
const NEEDLESS_FROM = 0.45;
const LISTED_LINES = 5;
/** A longer prompt that answers no stop is a task, even if it opens with "continue". */
const LONGEST_NUDGE = 6;
/** It starts a task, unless it is the one that was offered. */
const SLASH_COMMAND = /^\/[\w:-]+(\s|$)/;

const features = new FeatureList();

export function judgeStop(model: Omit<Model, 'kinds'>, text: string | null): StopReading {
  const message = parseMessage(text ?? '', model['stop-cues']);
  addEndingClues(features, message);
  const ending = ENDINGS[new Prediction(model.endings, features).likeliest()] as Ending;
  return { ending: ending === 'done' && leavesWork(message) ? 'unfinished' : ending, message };
}

/** Real messages end so too seldom for the model to learn it. A heading such as "Still open:" has a list below it. */
function leavesWork({ words, sentences }: Message): boolean {
  const last = sentences[0]?.from ?? 0;
  for (let at = sentences[Math.min(LISTED_LINES, sentences.length - 1)]?.from ?? 0; at < words.length; at++) {
    if (words[at]?.cue !== Cue.Pending) continue;
    if (at >= last || words.slice(at).find(({ cue }) => isPunctuation(cue))?.cue === Cue.Colon) return true;
  }
  return false;
}

export function judgeReply(model: Model, reply: Reply, stop: StopReading | null): ReplyReading {
  const pick = stop ? pickOf(reply, stop.message, model['stop-cues']) : Pick.None;
  const plain = plainKind(reply, stop?.ending ?? null, pick);
  if (plain) return { kind: plain, confidence: 1 };

  addKindClues(features, reply, stop, pick);
  const prediction = new Prediction(model.kinds, features);
  const kind = kindOf(prediction, reply, stop, pick);
  return { kind, confidence: prediction.probability(REPLY_KINDS.indexOf(kind)) };
}

/** Every score rests on whether the stop was needless, so that is settled first. Those kinds lead `REPLY_KINDS`. */
function kindOf(prediction: Prediction, reply: Reply, stop: StopReading | null, pick: Pick): ReplyKind {
  const divide = NEEDLESS_KINDS.length;
  if (prediction.probability(0, divide) >= NEEDLESS_FROM && showsConsent(reply, stop, pick)) {
    if (stop || reply.gist.length <= LONGEST_NUDGE) return REPLY_KINDS[prediction.likeliest(0, divide)] as ReplyKind;
  }
  return SLASH_COMMAND.test(reply.head) ? 'other' : (REPLY_KINDS[prediction.likeliest(divide)] as ReplyKind);
}

/**
 * Most short replies to an offer are a yes, so the model would guess it for words that it does not know, and that
 * would flatter every hook that blocks offers. The reply itself must agree, give an order, pick or repeat something.
 */
function showsConsent({ gist }: Reply, stop: StopReading | null, pick: Pick): boolean {
  if (pick !== Pick.None) return true;
  if (gist.some(({ cue }) => (cue >= Cue.Praise && cue <= Cue.More) || cue >= Cue.Action)) return true;
  return stop !== null && gist.some((word) => echoOf(word, stop.message) >= Echo.Closing);
}
