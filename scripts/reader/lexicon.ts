import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { Cue } from '../../src/classify/cue';
import { ANY_LETTER, Place } from '../../src/classify/lexicon';
import { ROW_WIDTH, Table } from '../../src/classify/table';
import { mix, splitWords } from '../../src/classify/words';

type Rows = Map<number, Int8Array>;
type Entry = { phrase: string; cue: Cue; place: Place };

const FOLDER = join(__dirname, 'cues');
const SHORTEST_MISTYPED = 7;

/** Compiles one side of the files in `cues`. Where two languages spell a phrase alike, English wins, then the first file. */
export function compileLexicon(side: 'reply' | 'stop'): Table {
  const files = readdirSync(FOLDER).sort(
    (a, b) => Number(b === 'en.yaml') - Number(a === 'en.yaml') || (a < b ? -1 : 1),
  );
  const entries = files.flatMap((file) => entriesOf(parse(readFileSync(join(FOLDER, file), 'utf8'))[side], file));
  const rows: Rows = new Map();
  for (const entry of entries) addPhrase(rows, entry);
  // People leave accents out.
  for (const entry of entries) addPhrase(rows, { ...entry, phrase: withoutAccents(entry.phrase) });
  for (const entry of entries) addSlips(rows, entry);
  return Table.of(rows);
}

function entriesOf(lists: Record<string, string>, file: string): Entry[] {
  return Object.entries(lists).flatMap(([name, list]) => {
    const cue = Cue[name as keyof typeof Cue];
    if (cue === undefined) throw new Error(`${file} names the unknown cue ${name}.`);
    return list.split(',').flatMap((pattern) => expand(pattern.trim()).map((phrase) => toEntry(phrase, cue)));
  });
}

/** `(a|b) c` is `a c` and `b c`. */
function expand(pattern: string): string[] {
  const group = /\(([^()]*)\)/.exec(pattern);
  if (!group) return [pattern];
  return (group[1] as string).split('|').flatMap((choice) => expand(pattern.replace(group[0], choice)));
}

function toEntry(phrase: string, cue: Cue): Entry {
  const closing = phrase.endsWith('$');
  if (phrase.startsWith('^')) return { phrase, cue, place: closing ? Place.Alone : Place.Opening };
  return { phrase, cue, place: closing ? Place.Closing : Place.Anywhere };
}

function addPhrase(rows: Rows, { phrase, cue, place }: Entry): void {
  let hash = 0;
  const words = splitWords(phrase.normalize('NFKC'));
  for (const [at, word] of words.entries()) {
    hash = at === 0 ? word.hash : mix(hash, word.hash);
    if (at < words.length - 1) fill(rows, hash, Place.Continued, 1);
    else fill(rows, hash, place, cue);
  }
}

function addSlips(rows: Rows, { phrase, cue }: Entry): void {
  const word = phrase.replace(/[$^]/g, '').trim();
  if (word.length < SHORTEST_MISTYPED || splitWords(word).length > 1) return;
  if ([Cue.Prod, Cue.Go, Cue.Agree, Cue.Praise].includes(cue)) {
    for (const { hash } of splitWords(slipsOf(word).join(' '))) fill(rows, hash, Place.Mistyped, cue);
  }
}

/** A letter left out, swapped with the next, wrong or added. */
function slipsOf(word: string): string[] {
  return Array.from(word).flatMap((letter, at) => {
    const [before, after] = [word.slice(0, at), word.slice(at + 1)];
    return [after, after.charAt(0) + letter + after.slice(1), ANY_LETTER + after, letter + ANY_LETTER + after].map(
      (rest) => before + rest,
    );
  });
}

function fill(rows: Rows, hash: number, place: Place, value: number): void {
  const row = rows.get(hash) ?? new Int8Array(ROW_WIDTH);
  row[place] ||= value;
  rows.set(hash, row);
}

function withoutAccents(phrase: string): string {
  return phrase.replace(/[à-ÿ]/g, (letter) => letter.normalize('NFD').charAt(0));
}
