// Compiles the lexicon and the weights in data/reader into the hash tables of dist/reader. The build runs it.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { ANY_LETTER, Column } from '../../src/classify/lexicon';
import { featureKey, type Part } from '../../src/classify/model';
import { ROW_WIDTH, Table } from '../../src/classify/table';
import { SECTION_TAGS, TAGS, type Tag } from '../../src/classify/tags';
import { mix, splitWords } from '../../src/classify/words';

export const SOURCE_FOLDER = join(__dirname, '../../data/reader');

type Section = keyof typeof SECTION_TAGS;
type Rows = Map<number, Int8Array>;
type Entry = { phrase: string; tag: Tag; column: Column };

/** The risk lexicon takes these from the message's, to find the step that is proposed. */
const SHARED_WITH_RISK: Tag[] = [
  'minor',
  'offer',
  'could',
  'ready',
  'intend',
  'pending',
  'finished',
  'delivered',
  'courtesy',
  'open',
];
const FORGIVES_TYPOS: Tag[] = ['nudge', 'go', 'agree', 'praise'];
/** The exported hook carries the risk lexicon, and its size adds to every start. */
const BUNDLED_SLOTS_PER_KEY = 1.6;
const SHORTEST_MISTYPED = 7;

export function writeCompiled(target: string, source = SOURCE_FOLDER): void {
  const { 'risk-lexicon': risk, ...model } = compileModel(source);
  mkdirSync(target, { recursive: true });
  for (const [part, { bytes }] of Object.entries(model)) writeFileSync(join(target, `${part}.bin`), bytes);
  // The exported hook is one file, so this table is bundled as a module.
  writeFileSync(join(target, 'risk-lexicon.json'), JSON.stringify(Buffer.from(risk.bytes).toString('base64')));
}

export function compileModel(source = SOURCE_FOLDER) {
  const weights = (name: string) => compileWeights(readFileSync(join(source, 'weights', `${name}.tsv`), 'utf8'));
  return { ...compileLexicons(source), 'ending-weights': weights('endings'), 'kind-weights': weights('kinds') };
}

/** Below its heading, each line has a feature's name, value and context, and then a weight for each class. */
export function compileWeights(tsv: string): Table {
  const toPart = (text = ''): Part => (/^\d+$/.test(text) ? Number(text) : text);
  const rows = tsv
    .trim()
    .split(/\r?\n/)
    .slice(1)
    .map((line) => {
      const [name = '', value, context, ...weights] = line.split('\t');
      return [featureKey(name, toPart(value), toPart(context)), weights.map(Number)] as const;
    });
  return Table.of(new Map(rows));
}

/** Where two languages spell a phrase alike, English wins, then the first file. */
export function compileLexicons(source = SOURCE_FOLDER) {
  const folder = join(source, 'lexicon');
  const files = [
    'en.yaml',
    ...readdirSync(folder)
      .filter((name) => name.endsWith('.yaml') && name !== 'en.yaml')
      .sort(),
  ].map((name) => ({ name, sections: parse(readFileSync(join(folder, name), 'utf8'), { schema: 'failsafe' }) }));
  const entries = (section: Section) =>
    files.flatMap(({ name, sections }) => entriesOf(sections[section] ?? {}, section, name));
  const message = entries('message');
  return {
    'message-lexicon': tableOf(message),
    'reply-lexicon': tableOf(entries('reply')),
    'risk-lexicon': tableOf(
      [...entries('risk'), ...message.filter(({ tag }) => SHARED_WITH_RISK.includes(tag))],
      BUNDLED_SLOTS_PER_KEY,
    ),
  };
}

function entriesOf(lists: Record<string, string>, section: Section, file: string): Entry[] {
  const known: readonly Tag[] = SECTION_TAGS[section];
  return Object.entries(lists).flatMap(([name, list]) => {
    const tag = known.find((each) => each === name);
    if (!tag) throw new Error(`${file}: "${name}" is not a tag of "${section}". Use one of: ${known.join(', ')}.`);
    return list.split(',').flatMap((pattern) => expand(pattern.trim()).map((phrase) => toEntry(phrase, tag)));
  });
}

/** `(a|b) c` is `a c` and `b c`. */
function expand(pattern: string): string[] {
  const group = /\(([^()]*)\)/.exec(pattern);
  if (!group) return [pattern];
  return (group[1] as string).split('|').flatMap((choice) => expand(pattern.replace(group[0], () => choice)));
}

function toEntry(phrase: string, tag: Tag): Entry {
  const closing = phrase.endsWith('$');
  if (phrase.startsWith('^')) return { phrase, tag, column: closing ? Column.Alone : Column.Opening };
  return { phrase, tag, column: closing ? Column.Closing : Column.Anywhere };
}

function tableOf(entries: Entry[], slotsPerKey?: number): Table {
  const rows: Rows = new Map();
  for (const entry of entries) addPhrase(rows, entry);
  // People leave accents out.
  for (const entry of entries) addPhrase(rows, { ...entry, phrase: withoutAccents(entry.phrase) });
  for (const entry of entries) addTypos(rows, entry);
  return Table.of(rows, slotsPerKey);
}

function addPhrase(rows: Rows, { phrase, tag, column }: Entry): void {
  let hash = 0;
  const words = splitWords(phrase.normalize('NFKC'));
  for (const [at, word] of words.entries()) {
    hash = at === 0 ? word.hash : mix(hash, word.hash);
    if (at < words.length - 1) fill(rows, hash, Column.Continued, 1);
    else fill(rows, hash, column, TAGS.indexOf(tag));
  }
}

function addTypos(rows: Rows, { phrase, tag }: Entry): void {
  const word = phrase.replace(/[$^]/g, '').trim();
  if (!FORGIVES_TYPOS.includes(tag) || word.length < SHORTEST_MISTYPED || splitWords(word).length > 1) return;
  for (const { hash } of splitWords(typosOf(word).join(' '))) fill(rows, hash, Column.Mistyped, TAGS.indexOf(tag));
}

/** A letter left out, swapped with the next, wrong or added. */
function typosOf(word: string): string[] {
  return Array.from(word).flatMap((letter, at) => {
    const [before, after] = [word.slice(0, at), word.slice(at + 1)];
    return [after, after.charAt(0) + letter + after.slice(1), ANY_LETTER + after, letter + ANY_LETTER + after].map(
      (rest) => before + rest,
    );
  });
}

function fill(rows: Rows, hash: number, column: Column, value: number): void {
  const row = rows.get(hash) ?? new Int8Array(ROW_WIDTH);
  row[column] ||= value;
  rows.set(hash, row);
}

function withoutAccents(phrase: string): string {
  return phrase.replace(/[à-ÿ]/g, (letter) => letter.normalize('NFD').charAt(0));
}
