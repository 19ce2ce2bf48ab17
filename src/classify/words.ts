import { Cue } from './cue';

/** A word or a punctuation mark. In Chinese, Japanese and Korean each character is a word. */
export interface Word {
  /** The same whatever the letter case, apostrophes and doubled letters: "Yesss" is "yes" and "comit" is "commit". */
  hash: number;
  /** The hash of its first letters, which "corrija" shares with "corrigir". */
  stem: number;
  cue: Cue;
  start: number;
  end: number;
}

const STEM_LETTERS = 4;
/** Short words keep their doubled letters, or "too" would be "to". */
const EXACT_LETTERS = 3;
const FIRST_SYLLABLE = 0x3040;

/** Splits a part of a text into words. It is one pass without regular expressions, since ingest calls it for every stop. */
export function splitWords(text: string, from = 0, to = text.length): Word[] {
  const words: Word[] = [];
  let quoted = false;
  let at = from;
  while (at < to) {
    const code = text.charCodeAt(at);
    if (code === 32) {
      at++;
    } else if (isLetterOrDigit(code)) {
      const word = spelledWord(text, at, to);
      if (quoted && word.cue === Cue.Plain) word.cue = Cue.Quoted;
      words.push(word);
      at = word.end;
    } else {
      if (isQuotationMark(code)) quoted = !quoted;
      else if (code === 10) quoted = false;
      else if (isSign(code)) words.push(signWord(text, at, quoted));
      const cue = punctuationOf(code);
      const repeated = words.length > 0 && words[words.length - 1]?.cue === cue;
      if (cue !== Cue.Plain && !quoted && !repeated) words.push({ hash: cue, stem: cue, cue, start: at, end: at + 1 });
      at++;
    }
  }
  return words;
}

/** Hashes stay within 30 bits, which the engine stores without allocating. */
export function mix(hash: number, value: number): number {
  const product = Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d) + value;
  return Math.imul(product ^ (product >>> 13), 0x297a2d39) >>> 2;
}

function spelledWord(text: string, start: number, to: number): Word {
  let hash = 1;
  let stem = 0;
  let letters = 0;
  let previous = 0;
  let cue = isDigit(text.charCodeAt(start)) ? Cue.Number : Cue.Plain;
  let end = start;
  for (; end < to; end++) {
    const code = text.charCodeAt(end);
    if (!isLetterOrDigit(code)) {
      const apostrophe = code === 39 || code === 0x2019;
      if (!(apostrophe || joinsCode(code)) || end + 1 >= to || !isLetterOrDigit(text.charCodeAt(end + 1))) break;
      if (!apostrophe) cue = Cue.Code;
      continue;
    }
    const lower = lowerCase(code);
    if (lower === previous && letters >= EXACT_LETTERS && !isDigit(code)) continue;
    previous = lower;
    hash = (Math.imul(hash, 0x01000193) ^ lower) & 0x3fffffff;
    if (++letters <= STEM_LETTERS) stem = hash;
  }
  if (end === start + 1 && isMenuLetter(text, start)) cue = Cue.Letter;
  return { hash, stem, cue, start, end };
}

/** A capital other than "I", or a to h other than the words "a" and "e". */
function isMenuLetter(text: string, at: number): boolean {
  const code = text.charCodeAt(at);
  if (code === 97 || code === 101) return text[at + 1] !== ' ';
  return (code >= 65 && code <= 90 && code !== 73) || (code >= 97 && code <= 104);
}

/** One character says little, so the stem is the pair that it starts. */
function signWord(text: string, at: number, quoted: boolean): Word {
  const code = text.charCodeAt(at);
  const stem = at + 1 < text.length ? mix(code, text.charCodeAt(at + 1)) : code;
  return { hash: code, stem, cue: quoted ? Cue.Quoted : Cue.Plain, start: at, end: at + 1 };
}

function isDigit(code: number): boolean {
  return code >= 48 && code <= 57;
}

function isLetterOrDigit(code: number): boolean {
  if (code < 128) return ((code | 32) >= 97 && (code | 32) <= 122) || isDigit(code);
  return code >= 0xc0 && code < 0x2000 && code !== 0xd7;
}

function lowerCase(code: number): number {
  if (code < 128) return code | 32;
  if (code >= 0x410 && code < 0x450) return code < 0x430 ? code + 32 : code;
  return String.fromCharCode(code).toLowerCase().charCodeAt(0);
}

/** Kana, Han, Hangul and emoji. Of a surrogate pair the second half tells the emoji apart. */
function isSign(code: number): boolean {
  if (code < FIRST_SYLLABLE) return (code >= 0x1100 && code < 0x1200) || (code >= 0x2700 && code < 0x2780);
  return code < 0xd800 || (code >= 0xdc00 && code < 0xdffb);
}

/** What holds a path, an address or a name in code together: `.`, `/`, `:`, `=`, `?`, `@`, `\` and `_`. */
function joinsCode(code: number): boolean {
  return (
    code === 46 || code === 47 || code === 58 || code === 61 || code === 63 || code === 64 || code === 92 || code === 95
  );
}

function isQuotationMark(code: number): boolean {
  if (code < 128) return code === 34 || code === 96;
  return (code >= 0x201c && code <= 0x201e) || code === 0xab || code === 0xbb || code === 0x300c || code === 0x300d;
}

function punctuationOf(code: number): Cue {
  switch (code) {
    case 10:
      return Cue.Line;
    case 0x3f: // ?
    case 0xff1f:
      return Cue.Question;
    case 0x2e: // .
    case 0x21: // !
    case 0x2026:
    case 0x3002:
    case 0xff01:
      return Cue.Period;
    case 0x2c: // ,
    case 0x3b: // ;
    case 0x2013:
    case 0x2014:
    case 0x3001:
    case 0xff0c:
      return Cue.Comma;
    case 0x3a: // :
    case 0xff1a:
      return Cue.Colon;
    case 0x29: // )
    case 0x5d: // ]
    case 0xff09:
      return Cue.Bracket;
    default:
      return Cue.Plain;
  }
}
