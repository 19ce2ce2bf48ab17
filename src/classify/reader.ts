import { ENDINGS, type Ending, NEEDLESS_KINDS, REPLY_KINDS, type ReplyKind } from '../types';
import { Cue } from './cue';
import { Echo, echoOf } from './echo';
import { addEndingClues } from './ending-clues';
import { addKindClues, type StopReading } from './kind-clues';
import { Pick, pickOf } from './menu';
import { parseMessage } from './message';
import type { Model } from './model';
import { plainKind } from './plain-kind';
import { Prediction } from './prediction';
import type { Reply } from './reply';

export interface ReplyReading {
  kind: ReplyKind;
  /** From 0 to 1. */
  confidence: number;
}

/** A little under a half, so that about as many stops are read as needless as are labelled so. */
const NEEDLESS_FROM = 0.45;
/** It starts a task, unless it is the one that was offered. */
const SLASH_COMMAND = /^\/[\w:-]+(\s|$)/;

export function judgeStop(model: Omit<Model, 'kinds'>, text: string | null): StopReading {
  const message = parseMessage(text ?? '', model['stop-cues']);
  const prediction = new Prediction(model.endings);
  addEndingClues(prediction, message);
  return { ending: ENDINGS[prediction.likeliest()] as Ending, message };
}

export function judgeReply(model: Model, reply: Reply, stop: StopReading | null): ReplyReading {
  const pick = stop ? pickOf(reply, stop.message, model['stop-cues']) : Pick.None;
  const plain = plainKind(reply, stop?.ending ?? null, pick);
  if (plain) return { kind: plain, confidence: 1 };

  const prediction = new Prediction(model.kinds);
  addKindClues(prediction, reply, stop, pick);
  // Every score rests on whether the stop was needless, so that is settled before the kind. Those kinds come first.
  const divide = NEEDLESS_KINDS.length;
  const needless = prediction.probability(0, divide) >= NEEDLESS_FROM && showsConsent(reply, stop, pick);
  const otherwise = SLASH_COMMAND.test(reply.head) ? REPLY_KINDS.indexOf('other') : prediction.likeliest(divide);
  const index = needless ? prediction.likeliest(0, divide) : otherwise;
  return { kind: REPLY_KINDS[index] as ReplyKind, confidence: prediction.probability(index) };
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
