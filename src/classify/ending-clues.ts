import { Clue, type Clues } from './clue';
import { Cue, isMessageCue } from './cue';
import type { Message, Sentence } from './message';
import type { Word } from './words';

const LAST_WORDS = 40;

/** What a `Clue.Layout` feature is about. */
enum Layout {
  LastSentence,
  Questions,
  ListItems,
  ListAfterRequest,
  RequestInList,
  SentencesAfterRequest,
  WordsAfterRequest,
  RequestLength,
  QuestionOpening,
  OfferOpening,
}

/** How near the end a cue stands. The last two count only in a message that asks and offers nothing. */
enum Nearness {
  Anywhere,
  LastThree,
  Last,
  UnaskedLate,
  UnaskedEarly,
}

/** The features by which a message's ending is told. */
export function addEndingClues(clues: Clues, message: Message): void {
  const { words, sentences, request } = message;
  clues.add(Clue.Always, 0, 0);
  clues.add(Clue.Request, request ? formOf(request) : 0, 0);
  if (sentences.length === 0) return;
  addSentences(clues, message);
  if (request) {
    addRequestLayout(clues, message, request);
    addRequestWords(clues, words, request);
  }
  addLastWords(clues, words);
}

function formOf({ asks, offers }: Sentence): number {
  return (asks ? 1 : 0) + (offers ? 2 : 0);
}

function addSentences(clues: Clues, { words, sentences, request }: Message): void {
  const seen: Cue[] = [];
  let questions = 0;
  let items = 0;
  for (let distance = 0; distance < sentences.length; distance++) {
    const { from, to, asks, listed } = sentences[distance] as Sentence;
    if (asks && questions < 3) questions++;
    if (listed && items < 2) items++;
    if (distance === 0) clues.add(Clue.Layout, Layout.LastSentence, questions + 2 * items);
    for (let at = from; at < to; at++) {
      const { cue } = words[at] as Word;
      if (!isMessageCue(cue) || seen.includes(cue)) continue;
      seen.push(cue);
      clues.add(Clue.CueNearEnd, cue, Nearness.Anywhere);
      if (distance < 3) clues.add(Clue.CueNearEnd, cue, Nearness.LastThree);
      if (distance === 0) clues.add(Clue.CueNearEnd, cue, Nearness.Last);
      if (!request) clues.add(Clue.CueNearEnd, cue, distance < 2 ? Nearness.UnaskedLate : Nearness.UnaskedEarly);
    }
  }
  clues.add(Clue.Layout, Layout.Questions, questions);
  clues.add(Clue.Layout, Layout.ListItems, items + (questions > 0 ? 4 : 0));
}

/** A request far from the end is mostly a question that the message goes on to answer. */
function addRequestLayout(clues: Clues, { words, sentences }: Message, request: Sentence): void {
  const distance = sentences.indexOf(request);
  const form = formOf(request);
  const add = (layout: Layout, value: number) => clues.add(Clue.Layout, layout, form + 4 * value);
  add(Layout.SentencesAfterRequest, Math.min(distance, 3));
  add(Layout.WordsAfterRequest, Math.min(Math.ceil((words.length - request.to) / 20), 3));
  add(Layout.ListAfterRequest, distance > 0 && (sentences[distance - 1] as Sentence).listed ? 1 : 0);
  add(Layout.RequestInList, request.listed ? 1 : 0);
  add(Layout.RequestLength, 2 * Math.min(Math.floor((request.to - request.from) / 12), 2) + (request.forks ? 1 : 0));
}

function addRequestWords(clues: Clues, words: Word[], request: Sentence): void {
  const first = words[request.from] as Word;
  clues.add(Clue.Layout, request.asks ? Layout.QuestionOpening : Layout.OfferOpening, first.cue);
  clues.add(Clue.FirstWord, first.hash, 0);
  const seen: Cue[] = [];
  let previous = Cue.Plain;
  for (let at = request.from; at < request.to; at++) {
    const { cue, hash } = words[at] as Word;
    clues.add(Clue.WordInRequest, hash, 0);
    // "A, or B?" is a choice more often than "A or B?" is.
    const signal = cue === Cue.Or && previous === Cue.Comma ? previous : cue;
    previous = cue;
    if (!isMessageCue(cue) || seen.includes(signal)) continue;
    seen.push(signal);
    clues.add(Clue.CueInRequest, cue, 0);
    clues.add(Clue.CueInRequest, signal, formOf(request));
  }
}

function addLastWords(clues: Clues, words: Word[]): void {
  let previous = 0;
  for (let at = Math.max(0, words.length - LAST_WORDS); at < words.length; at++) {
    const { hash } = words[at] as Word;
    clues.add(Clue.Word, hash, 0);
    clues.add(Clue.WordPair, hash, previous);
    previous = hash;
  }
}
