import { ENDINGS, type Ending, NEEDLESS_KINDS, REPLY_KINDS, type ReplyKind } from '../types';
import { collectInto } from './clue';
import { Cue } from './cue';
import { Echo, echoOf } from './echo';
import { collectEndingClues } from './ending-clues';
import { collectKindClues, type StopReading } from './kind-clues';
import { Pick, pickOf } from './menu';
import { parseMessage } from './message';
import { likeliest, type Model, predict } from './model';
import { plainKind } from './plain-kind';
import type { Reply } from './reply';

export interface ReplyReading {
  kind: ReplyKind;
  /** From 0 to 1. */
  confidence: number;
}

export function judgeStop(model: Model, text: string | null): StopReading {
  const message = parseMessage(text ?? '', model['stop-cues']);
  const features: number[] = [];
  collectEndingClues(message, collectInto(features));
  return { ending: ENDINGS[likeliest(predict(model.endings, features))] as Ending, message };
}

export function judgeReply(model: Model, reply: Reply, stop: StopReading | null): ReplyReading {
  const pick = stop ? pickOf(reply, stop.message, model['stop-cues']) : Pick.None;
  const plain = plainKind(reply, stop?.ending ?? null, pick);
  if (plain) return { kind: plain, confidence: 1 };
  const features: number[] = [];
  collectKindClues(reply, stop, pick, collectInto(features));
  const probabilities = predict(model.kinds, features);
  const index = likeliest(onOneSide(probabilities, showsConsent(reply, stop, pick)));
  return { kind: REPLY_KINDS[index] as ReplyKind, confidence: probabilities[index] as number };
}

/**
 * Most short replies to an offer are a yes, so the model would guess it for words that it does not know, and that
 * would flatter every hook that blocks offers. The reply itself must agree, give an order, pick or repeat something.
 */
function showsConsent({ gist }: Reply, stop: StopReading | null, pick: Pick): boolean {
  if (pick !== Pick.None || gist.some(({ cue }) => (cue >= Cue.Praise && cue <= Cue.More) || cue >= Cue.Action))
    return true;
  return stop !== null && gist.some((word) => echoOf(word, stop.message) >= Echo.Closing);
}

/** A little under a half, so that about as many stops are read as needless as are labelled so. */
const NEEDLESS_FROM = 0.45;

/** Whether the stop was needless is settled first, since every score rests on that. Only then is the kind chosen. */
function onOneSide(probabilities: number[], mayBeNeedless: boolean): number[] {
  const isNeedless = (index: number) => NEEDLESS_KINDS.includes(REPLY_KINDS[index] as ReplyKind);
  const needless = probabilities.reduce((sum, each, index) => (isNeedless(index) ? sum + each : sum), 0);
  return probabilities.map((each, index) =>
    isNeedless(index) === (mayBeNeedless && needless >= NEEDLESS_FROM) ? each : 0,
  );
}
