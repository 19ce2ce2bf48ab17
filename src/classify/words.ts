import { learnTraits, TRAITS, Trait } from './characters';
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

const LONGEST_QUOTATION = 80;
const STEM_LETTERS = 4;
/** Short words keep their doubled letters, or "too" would be "to". */
const EXACT_LETTERS = 3;
/** A capital other than "I", or a to h other than the words "a" and "e". */
const MENU_LETTER = /^(?![ae] )[A-HJ-Za-h]/;

/** Splits a text into words. It is one pass of table look-ups, since ingest calls it for every stop. */
export function splitWords(text: string, from = 0): Word[] {
  const words: Word[] = [];
  let quoted = false;
  let lastMark = -1;
  for (let at = from; at < text.length; at++) {
    const code = text.charCodeAt(at);
    const traits = TRAITS[code] || learnTraits(code);
    if (traits === Trait.Known) continue;
    if (traits & (Trait.Spelled | Trait.Sign)) {
      const word = traits & Trait.Sign ? signWord(text, at) : spelledWord(text, at);
      if (quoted && word.cue === Cue.Plain) word.cue = Cue.Quoted;
      words.push(word);
      at = word.end - 1;
      lastMark = -1;
    } else if (traits & Trait.Punctuation) {
      const cue = traits & Trait.Value;
      if (cue === Cue.Line) quoted = false;
      if (quoted || cue === lastMark) continue;
      words.push({ hash: cue, stem: cue, cue, start: at, end: at + 1 });
      lastMark = cue;
    } else if (traits & Trait.QuotationMark) {
      quoted = !quoted;
    } else if (traits & Trait.Apostrophe) {
      quoted = !quoted && opensQuotation(text, at);
    }
  }
  return words;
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

function spelledWord(text: string, start: number): Word {
  let hash = 1;
  let stem = 0;
  let letters = 0;
  let previous = 0;
  let joined = 0;
  let end = start;
  for (let at = start; at < text.length; at++) {
    const code = text.charCodeAt(at);
    const traits = TRAITS[code] || learnTraits(code);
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
  return { hash, stem, cue: joined & Trait.Joiner ? Cue.Code : cueBySpelling(text, start, end), start, end };
}

function cueBySpelling(text: string, start: number, end: number): Cue {
  const code = text.charCodeAt(start);
  if ((TRAITS[code] as number) & Trait.Digit) return Cue.Number;
  return end === start + 1 && MENU_LETTER.test(text.slice(start, end + 1)) ? Cue.Letter : Cue.Plain;
}

/** One character says little, so the stem is the pair that it starts. */
function signWord(text: string, at: number): Word {
  const code = text.charCodeAt(at);
  const stem = mix(code, text.charCodeAt(Math.min(at + 1, text.length - 1)));
  return { hash: code, stem, cue: Cue.Plain, start: at, end: at + 1 };
}
