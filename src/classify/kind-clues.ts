import { ENDINGS, type Ending } from '../types';
import { Clue, type Collect } from './clue';
import { Cue, endsSentence } from './cue';
import { Echo, echoOf } from './echo';
import { Pick } from './menu';
import type { Message } from './message';
import type { Reply } from './reply';
import type { Word } from './words';

export interface StopReading {
  ending: Ending;
  message: Message;
}

const GIST_WORDS = 50;
const ECHOED_WORDS = 8;
const LENGTHS = [1, 2, 4, 8, 16, 30];

/** The features by which a reply's kind is told. Most count twice: as they are, and together with the ending. */
export function collectKindClues(reply: Reply, stop: StopReading | null, pick: Pick, collect: Collect): void {
  const ending = 1 + ENDINGS.indexOf(stop?.ending ?? 'done');
  const both: Collect = (clue, value, detail = 0, word = undefined) => {
    collect(clue, value, detail * 8, word);
    collect(clue, value, detail * 8 + ending, word);
  };
  const { gist, words } = reply;
  collect(Clue.Always, 0);
  collect(Clue.Ending, ending);
  const size = LENGTHS.filter((limit) => gist.length > limit).length;
  both(Clue.Length, size);
  const asks = firstMark(words) === Cue.Question ? 2 : Number(reply.endsInQuestion);
  const polite = words.some(({ cue }) => cue === Cue.Request);
  both(Clue.Asks, asks, Number(polite));
  collect(Clue.Paste, Math.min(3, words.filter(({ cue }) => cue === Cue.Code).length), Number(reply.cut));

  if (reply.pastesFailure) both(Clue.Paste, 4);
  const start = gist[0];
  if (!start) return;
  // "Ok" and "great" open all kinds of reply, so what follows them counts as an opening too.
  const lead = gist.find(({ cue }) => cue !== Cue.Okay && cue !== Cue.Praise && cue !== Cue.Thanks) ?? start;
  const next = gist[gist.indexOf(lead) + 1];
  if (lead !== start) both(Clue.Opening, start.cue, 1, start);
  both(Clue.Opening, lead.cue, 0, lead);
  collect(Clue.Outline, lead.cue, next?.cue ?? Cue.Line, lead);
  collect(Clue.Outline, lead.cue, 100 + Math.min(size >> 1, 2), lead);
  collect(Clue.Outline, lead.cue, 110 + asks, lead);
  const objections = Math.min(4, gist.filter(({ cue }) => cue >= Cue.Not && cue <= Cue.Challenge).length);
  for (let count = 1; count <= objections; count++) collect(Clue.Outline, 0, 130 + count);
  collect(Clue.FirstWord, lead.hash, 0, lead);

  const seen: number[] = [];
  for (let at = 0; at < Math.min(gist.length, GIST_WORDS); at++) {
    const word = gist[at] as Word;
    collect(Clue.Word, word.stem, 0, word);
    if (word.cue < Cue.Filler || seen.includes(word.cue)) continue;
    seen.push(word.cue);
    both(Clue.CueInReply, word.cue, 0, word);
    if (at < 4) collect(Clue.CueInReply, word.cue, 7, word);
  }
  for (let at = 0; at < Math.min(words.length - 1, 12); at++) {
    collect(Clue.WordPair, (words[at] as Word).hash, (words[at + 1] as Word).hash, words[at]);
  }
  if (!stop) return;

  if (pick !== Pick.None) both(Clue.Pick, pick);
  const { request } = stop.message;
  const form = request ? 1 + Number(request.offers) + 2 * Number(request.forks) : 0;
  collect(Clue.Ending, ending, 1 + form);
  collect(Clue.Outline, lead.cue, 120 + form, lead);
  const content = gist.filter(({ cue }) => isContent(cue)).slice(0, ECHOED_WORDS);
  if (content.length === 0) return;
  const echoes = content.map((word) => echoOf(word, stop.message));
  both(Clue.Echo, echoes[0] as Echo, 0, content[0]);
  collect(Clue.Echo, echoes[0] as Echo, 200 + asks, content[0]);
  collect(Clue.Echo, echoes[0] as Echo, 210 + lead.cue, content[0]);
  const share = (least: Echo) => Math.ceil((3 * echoes.filter((echo) => echo >= least).length) / echoes.length);
  both(Clue.Echo, share(Echo.Request), 1);
  both(Clue.Echo, share(Echo.Earlier), 2);
}

function firstMark(words: Word[]): Cue | undefined {
  return words.find(({ cue }) => endsSentence(cue))?.cue;
}

function isContent(cue: Cue): boolean {
  return cue <= Cue.Quoted || cue >= Cue.Action || cue === Cue.Change || cue === Cue.Explain || cue === Cue.Apply;
}
