import { ENDINGS, type Ending, REPLY_KINDS, type ReplyKind } from '../types';
import { collectInto } from './clue';
import { collectEndingClues } from './ending-clues';
import { collectKindClues, type StopReading } from './kind-clues';
import { parseMessage } from './message';
import { type Model, predict } from './model';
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
  return { ending: ENDINGS[predict(model.endings, features).index] as Ending, message };
}

export function judgeReply(model: Model, reply: Reply, stop: StopReading | null): ReplyReading {
  const plain = plainKind(reply, stop?.ending ?? null);
  if (plain) return { kind: plain, confidence: 1 };
  const features: number[] = [];
  collectKindClues(reply, stop, model['stop-cues'], collectInto(features));
  const { index, probability } = predict(model.kinds, features);
  return { kind: REPLY_KINDS[index] as ReplyKind, confidence: probability };
}
