import { Clue, type Collect } from './clue';
import { Cue, isPunctuation } from './cue';
import type { Message, Sentence } from './message';
import type { Word } from './words';

const LAST_WORDS = 50;

/** The features by which a message's ending is told. */
export function collectEndingClues(message: Message, collect: Collect): void {
  const { words, sentences, request } = message;
  collect(Clue.Always, 0);
  const last = sentences[0];
  if (!last) return;
  collect(Clue.LastMark, Number(last.asks), Number(last.listed));

  const seen: number[] = [];
  let questions = 0;
  let items = 0;
  for (let distance = 0; distance < sentences.length; distance++) {
    const sentence = sentences[distance] as Sentence;
    if (sentence.asks) questions++;
    if (sentence.listed) items++;
    for (let at = sentence.from; at < sentence.to; at++) {
      const { cue } = words[at] as Word;
      if (cue < Cue.Offer || isPunctuation(cue) || seen.includes(cue)) continue;
      seen.push(cue);
      collect(Clue.CueNearEnd, cue, 0);
      if (distance < 3) collect(Clue.CueNearEnd, cue, 1);
      if (distance === 0) collect(Clue.CueNearEnd, cue, 2);
      if (!request) collect(Clue.CueNearEnd, cue, distance < 2 ? 3 : 4);
    }
  }
  collect(Clue.Layout, 0, Math.min(questions, 3));
  collect(Clue.Layout, 1 + Math.min(questions, 1), Math.min(items, 2));

  if (request) collectRequest(message, request, collect);
  else collect(Clue.Request, 0);
  for (let at = Math.max(0, words.length - LAST_WORDS); at < words.length; at++) {
    const word = words[at] as Word;
    if (word.cue !== Cue.Code) collect(Clue.Word, word.hash);
    if (at > 0) collect(Clue.WordPair, word.hash, (words[at - 1] as Word).hash);
  }
}

function collectRequest({ words, sentences }: Message, request: Sentence, collect: Collect): void {
  const distance = sentences.indexOf(request);
  const form = Number(request.asks) + 2 * Number(request.offers);
  collect(Clue.Request, form);
  collect(Clue.Request, form, 1 + Math.min(distance, 3));
  collect(Clue.Layout, 3, form + 4 * Number(sentences[distance - 1]?.listed ?? false));
  collect(Clue.Layout, 4, form + 4 * Number(request.listed));
  // A question far from the end is mostly one that the message goes on to answer.
  collect(Clue.Layout, 7, form + 4 * Math.min(3, ((words.length - request.to + 19) / 20) | 0));
  collect(Clue.Layout, 8, form + 4 * Number(request.forks) + 8 * Math.min(2, ((request.to - request.from) / 12) | 0));
  const first = words[request.from] as Word;
  collect(Clue.Layout, 5 + Number(request.asks), first.cue);
  collect(Clue.FirstWord, first.hash);

  const seen: number[] = [];
  for (let at = request.from; at < request.to; at++) {
    const { cue, hash } = words[at] as Word;
    if (cue !== Cue.Code) collect(Clue.WordInRequest, hash);
    const signal = cue === Cue.Or && words[at - 1]?.cue === Cue.Comma ? Cue.Comma : cue;
    if (cue < Cue.Offer || isPunctuation(cue) || seen.includes(signal)) continue;
    seen.push(signal);
    collect(Clue.CueInRequest, cue);
    collect(Clue.CueInRequest, signal, form);
  }
}
