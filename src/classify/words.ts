import type { Tag } from './tags';

/** A word or a punctuation mark. In Chinese, Japanese and Korean each character is a word. */
export interface Word {
  /** The same whatever the letter case, apostrophes and doubled letters: "Yesss" is "yes" and "comit" is "commit". */
  hash: number;
  /** The hash of its first letters, which "corrija" shares with "corrigir". */
  stem: number;
  tag: Tag;
  start: number;
  end: number;
}

const LONGEST_QUOTATION = 80;
const STEM_LETTERS = 4;
/** Short words keep their doubled letters, or "too" would be "to". */
const EXACT_LETTERS = 3;
/** A capital other than "I", or a to h other than the words "a" and "e". */
const MENU_LETTER = /^(?![ae] )[A-HJ-Za-h]/;

/** Splits a text into words. It is one pass of table look-ups, since it runs for every stop. */
export function splitWords(text: string, from = 0, to = text.length): Word[] {
  const codes = codeUnitsOf(text.slice(from, to));
  const words: Word[] = [];
  let quoted = false;
  let lastMark = -1;
  for (let at = 0; at < codes.length; at++) {
    const code = codes[at] as number;
    const traits = TRAITS[code] || cacheTraits(code);
    if (traits === Trait.Known) continue;
    if (traits & (Trait.Spelled | Trait.Sign)) {
      const word = traits & Trait.Sign ? signWord(codes, at, from) : spelledWord(codes, at, from);
      if (quoted && word.tag === 'plain') word.tag = 'quoted';
      words.push(word);
      at = word.end - from - 1;
      lastMark = -1;
    } else if (traits & Trait.Punctuation) {
      const mark = traits & Trait.Value;
      const tag = (MARKS[mark] as [string, Tag])[1];
      if (tag === 'line') quoted = false;
      if (quoted || mark === lastMark) continue;
      words.push({ hash: mark, stem: mark, tag, start: from + at, end: from + at + 1 });
      lastMark = mark;
    } else if (traits & Trait.QuotationMark) {
      quoted = !quoted;
    } else if (traits & Trait.Apostrophe) {
      quoted = !quoted && opensQuotation(text, from + at);
    }
  }
  return words;
}

/** V8 has many kinds of string, and reading the characters of all of them in one loop is several times slower. */
function codeUnitsOf(text: string): Uint16Array {
  const { buffer, byteOffset } = Buffer.from(text, 'utf16le');
  return new Uint16Array(buffer, byteOffset, text.length);
}

/** Hashes stay within 30 bits, which the engine stores without allocating. */
export function mix(hash: number, value: number): number {
  const product = Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d) + value;
  return Math.imul(product ^ (product >>> 13), 0x297a2d39) >>> 2;
}

/** An apostrophe that is no part of a word opens a quotation only if another soon closes it. */
function opensQuotation(text: string, at: number): boolean {
  return (at === 0 || text[at - 1] === ' ') && /^.\S.*?['’](?![a-z])/.test(text.slice(at, at + LONGEST_QUOTATION));
}

/** `codes` begins at `offset` in the text. */
function spelledWord(codes: Uint16Array, start: number, offset: number): Word {
  let hash = 1;
  let stem = 0;
  let letters = 0;
  let previous = 0;
  let joined = 0;
  let end = start;
  for (let at = start; at < codes.length; at++) {
    const code = codes[at] as number;
    const traits = TRAITS[code] || cacheTraits(code);
    if (traits & Trait.Spelled) {
      // An apostrophe or a joiner is part of the word only between two letters.
      if (at > end) joined |= previous;
      const doubled = traits === previous && letters >= EXACT_LETTERS && !(traits & Trait.Digit);
      end = at + 1;
      previous = traits;
      if (doubled) continue;
      hash = (Math.imul(hash, 0x01000193) ^ (traits & Trait.Value)) & 0x3fffffff;
      if (++letters <= STEM_LETTERS) stem = hash;
    } else if (at === end && traits & (Trait.Apostrophe | Trait.Joiner)) {
      previous = traits;
    } else {
      break;
    }
  }
  const tag = joined & Trait.Joiner ? 'code' : tagBySpelling(codes, start, end);
  return { hash, stem, tag, start: offset + start, end: offset + end };
}

function tagBySpelling(codes: Uint16Array, start: number, end: number): Tag {
  const code = codes[start] as number;
  if (isDigit(code)) return 'number';
  return end === start + 1 && MENU_LETTER.test(String.fromCharCode(code, codes[end] ?? 0)) ? 'letter' : 'plain';
}

/** One character says little, so the stem is the pair that it starts. */
function signWord(codes: Uint16Array, at: number, offset: number): Word {
  const code = codes[at] as number;
  return { hash: code, stem: mix(code, codes[at + 1] ?? code), tag: 'plain', start: offset + at, end: offset + at + 1 };
}

/** The flags of a character. The bits below them hold a letter's lower case, or a mark's index in `MARKS`. */
enum Trait {
  Value = 0xffff,
  /** A letter of an alphabet, or a digit. */
  Spelled = 0x10000,
  Digit = 0x20000,
  /** Kana, Han, Hangul and emoji, which are words by themselves. */
  Sign = 0x40000,
  Punctuation = 0x80000,
  QuotationMark = 0x100000,
  Apostrophe = 0x200000,
  /** It holds a path, an address or a name in code together. */
  Joiner = 0x400000,
  Known = 0x800000,
}

/** The traits of each UTF-16 code unit, or 0 until it is first seen. */
const TRAITS = new Int32Array(0x10000);

const MARKS: [string, Tag][] = [
  ['\n', 'line'],
  ['?？', 'question'],
  ['.!…。！', 'period'],
  [',;–—、，', 'comma'],
  [':：', 'colon'],
  [')]）', 'bracket'],
];

function cacheTraits(code: number): number {
  const character = String.fromCharCode(code);
  let traits = Trait.Known;
  if (isDigit(code)) traits |= Trait.Spelled | Trait.Digit | code;
  if (isLetter(code)) traits |= Trait.Spelled | character.toLowerCase().charCodeAt(0);
  if (isSign(code)) traits |= Trait.Sign;
  if ('"`“”„«»「」'.includes(character)) traits |= Trait.QuotationMark;
  if ("'‘’".includes(character)) traits |= Trait.Apostrophe;
  if ('./:=?@\\_'.includes(character)) traits |= Trait.Joiner;
  const mark = MARKS.findIndex(([marks]) => marks.includes(character));
  if (mark >= 0) traits |= Trait.Punctuation | mark;
  TRAITS[code] = traits;
  return traits;
}

function isDigit(code: number): boolean {
  return code >= 0x30 && code <= 0x39;
}

/** A to Z, and the alphabets from accented Latin on. */
function isLetter(code: number): boolean {
  return code < 0x80 ? (code | 0x20) >= 0x61 && (code | 0x20) <= 0x7a : code >= 0xc0 && code < 0x2000 && code !== 0xd7;
}

/** Dingbats, the scripts of East Asia, and the second half of a surrogate pair, which tells emoji apart. */
function isSign(code: number): boolean {
  return (code >= 0x2700 && code < 0x2780) || (code >= 0x3040 && code < 0xd800) || (code >= 0xdc00 && code < 0xdffb);
}
