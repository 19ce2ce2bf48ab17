import { ENDINGS, type Ending } from '../shared/history';
import { Cue, isPunctuation } from './cue';
import { addEndingClues } from './ending-clues';
import { type Message, parseMessage } from './message';
import type { Model } from './model';
import { features, Prediction } from './prediction';

/** What was made of a stop's message. It is handed on to the reading of the reply, so the message is read once. */
export interface StopReading {
  ending: Ending;
  message: Message;
}

const LISTED_LINES = 5;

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
