import { Cue } from './cue';

/** The flags of a character. The bits below them hold a letter's lower case, or the cue of a punctuation mark. */
export enum Trait {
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

/** By UTF-16 code unit, filled in by `learnTraits` as characters turn up. 0 is one that has not yet. */
export const TRAITS = new Int32Array(0x10000);

const PUNCTUATION: [string, Cue][] = [
  ['\n', Cue.Line],
  ['?？', Cue.Question],
  ['.!…。！', Cue.Period],
  [',;–—、，', Cue.Comma],
  [':：', Cue.Colon],
  [')]）', Cue.Bracket],
];

export function learnTraits(code: number): number {
  const character = String.fromCharCode(code);
  let traits = Trait.Known;
  if (isDigit(code)) traits |= Trait.Spelled | Trait.Digit | code;
  if (isLetter(code)) traits |= Trait.Spelled | character.toLowerCase().charCodeAt(0);
  if (isSign(code)) traits |= Trait.Sign;
  if ('"`“”„«»「」'.includes(character)) traits |= Trait.QuotationMark;
  if ("'‘’".includes(character)) traits |= Trait.Apostrophe;
  if ('./:=?@\\_'.includes(character)) traits |= Trait.Joiner;
  for (const [marks, cue] of PUNCTUATION) if (marks.includes(character)) traits |= Trait.Punctuation | cue;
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
