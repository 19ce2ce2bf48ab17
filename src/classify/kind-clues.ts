import { ENDINGS } from '../shared/history';
import { Clue, type Clues } from './clue';
import { Cue, endsSentence, isContent, isNod, isObjection } from './cue';
import { Echo, echoOf } from './echo';
import type { StopReading } from './ending';
import { Pick } from './menu';
import type { Message } from './message';
import type { Reply } from './reply';
import type { Word } from './words';

enum Asking {
  Not,
  AtTheEnd,
  AtOnce,
}

const EARLY_WORDS = 4;
const PAIRED_WORDS = 12;
const ECHOED_WORDS = 8;

/** The features by which a reply's kind is told. */
export function addKindClues(clues: Clues, reply: Reply, stop: StopReading | null, pick: Pick): void {
  const ending = ENDINGS.indexOf(stop ? stop.ending : 'done');
  clues.add(Clue.Always, 0, 0);
  clues.add(Clue.Ending, ending, 0);
  const asking = addForm(clues, reply, ending);
  if (reply.gist.length === 0) return;
  const lead = addOpening(clues, reply.gist, ending, asking);
  addGist(clues, reply.gist, ending);
  if (!stop) return;

  if (pick !== Pick.None) addTwice(clues, Clue.Pick, pick, 0, ending);
  const { request } = stop.message;
  const form = request ? 1 + Number(request.offers) + 2 * Number(request.forks) : 0;
  clues.add(Clue.Ending, ending, 1 + form);
  clues.add(Clue.OpeningByRequest, lead.cue, form, lead);
  addEchoes(clues, reply.gist, stop.message, ending, lead, asking);
}

/** Most features count twice: as they are, and together with the ending. */
function addTwice(clues: Clues, clue: Clue, value: number, detail: number, ending: number, word?: Word): void {
  clues.add(clue, value, detail * 8, word);
  clues.add(clue, value, detail * 8 + 1 + ending, word);
}

function addForm(clues: Clues, { words, gist, cut, endsInQuestion, pastesFailure }: Reply, ending: number): Asking {
  let firstMark = Cue.Plain;
  let polite = 0;
  let code = 0;
  for (let at = 0; at < words.length; at++) {
    const word = words[at] as Word;
    if (firstMark === Cue.Plain && endsSentence(word.cue)) firstMark = word.cue;
    if (word.cue === Cue.Request) polite = 1;
    if (word.cue === Cue.Code && code < 3) code++;
    if (at > 0 && at <= PAIRED_WORDS) clues.add(Clue.WordPair, (words[at - 1] as Word).hash, word.hash);
  }
  const asking = firstMark === Cue.Question ? Asking.AtOnce : endsInQuestion ? Asking.AtTheEnd : Asking.Not;
  addTwice(clues, Clue.Length, sizeOf(gist), 0, ending);
  addTwice(clues, Clue.Asks, asking, polite, ending);
  clues.add(Clue.Code, code, Number(cut));
  if (pastesFailure) addTwice(clues, Clue.Failure, 0, 0, ending);
  return asking;
}

/** 0 for one word, 1 for two, 2 for up to four, and so on. */
function sizeOf(gist: Word[]): number {
  return 32 - Math.clz32(Math.max(0, gist.length - 1));
}

/** "Ok" and "great" open all kinds of reply, so the word that leads is the one after them. */
function addOpening(clues: Clues, gist: Word[], ending: number, asking: Asking): Word {
  let at = 0;
  while (at < gist.length && isNod((gist[at] as Word).cue)) at++;
  if (at === gist.length) at = 0;
  const lead = gist[at] as Word;
  if (at > 0) addTwice(clues, Clue.Opening, (gist[0] as Word).cue, 1, ending, gist[0]);
  addTwice(clues, Clue.Opening, lead.cue, 0, ending, lead);
  clues.add(Clue.OpeningByNext, lead.cue, at + 1 < gist.length ? (gist[at + 1] as Word).cue : Cue.Line, lead);
  clues.add(Clue.OpeningByLength, lead.cue, Math.min(sizeOf(gist) >> 1, 2), lead);
  clues.add(Clue.OpeningByAsking, lead.cue, asking, lead);
  clues.add(Clue.FirstWord, lead.hash, 0, lead);
  return lead;
}

function addGist(clues: Clues, gist: Word[], ending: number): void {
  const seen: Cue[] = [];
  let objections = 0;
  for (let at = 0; at < gist.length; at++) {
    const word = gist[at] as Word;
    const { cue } = word;
    clues.add(Clue.Word, word.stem, 0, word);
    if (isObjection(cue) && objections < 4) clues.add(Clue.Objections, ++objections, 0, word);
    if (cue < Cue.Filler || seen.includes(cue)) continue;
    seen.push(cue);
    addTwice(clues, Clue.CueInReply, cue, 0, ending, word);
    if (at < EARLY_WORDS) clues.add(Clue.EarlyCue, cue, 0, word);
  }
}

function addEchoes(clues: Clues, gist: Word[], message: Message, ending: number, lead: Word, asking: Asking): void {
  let tried = 0;
  let inRequest = 0;
  let anywhere = 0;
  for (let at = 0; at < gist.length && tried < ECHOED_WORDS; at++) {
    const word = gist[at] as Word;
    if (!isContent(word.cue)) continue;
    const echo = echoOf(word, message);
    if (echo === Echo.Request) inRequest++;
    if (echo !== Echo.None) anywhere++;
    if (tried++ > 0) continue;
    addTwice(clues, Clue.Echo, echo, 0, ending, word);
    clues.add(Clue.EchoByAsking, echo, asking, word);
    clues.add(Clue.EchoByOpening, echo, lead.cue, word);
  }
  if (tried === 0) return;
  addTwice(clues, Clue.EchoedThirds, Math.ceil((3 * inRequest) / tried), 0, ending);
  addTwice(clues, Clue.EchoedThirds, Math.ceil((3 * anywhere) / tried), 1, ending);
}
