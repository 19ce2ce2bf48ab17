import { messageOf } from '../shared/errors';
import { ListError, type Matcher, type Pattern, type PhrasePart } from './list';
import { SHORTEST_STEM } from './match';
import { fold, LETTER, WORD } from './prose';

const REGEX = /^\/(.+)\/([gimsu]*)$/s;
const GAP_OR_CHOICE = /(\.\.\.|…|\([^()|]*\|[^()]*\))/;
const CHOICE_IN_WORD = new RegExp(`${LETTER}\\([^()|]*\\||\\|[^()|]*\\)${LETTER}`);
const PHRASE_WORDS = new RegExp(`${LETTER}+\\*(?!\\*)|${WORD}`, 'g');
/** Each gap multiplies the work of a match that fails. */
const MAX_GAPS = 3;

/** Reads one entry of the list `name`: a `/regex/`, or else a phrase. */
export function compilePattern(name: string, entry: Omit<Pattern, 'matcher'>): Pattern {
  const refuse = (cause: string): never => {
    throw new ListError(name, entry.line, cause);
  };
  if (/(?!\s)\p{Cc}/u.test(entry.text)) refuse('this pattern has an invisible control character. Type it again');
  const text = entry.text.normalize();
  const [, source, flags = ''] = REGEX.exec(text) ?? [];
  return { ...entry, matcher: source ? compileRegex(source, flags, refuse) : compilePhrase(text, refuse) };
}

function compileRegex(written: string, given: string, refuse: (cause: string) => never): Matcher {
  const source = written.replace(/[‘’]/g, "'");
  const flags = [...new Set(`gim${given}${/\\p\{/i.test(source) ? 'u' : ''}`)].join('');
  let regex: RegExp;
  try {
    regex = new RegExp(source, flags);
  } catch (error) {
    return refuse(`/${written}/ is not a valid regex (${messageOf(error).split(': ').at(-1)?.toLowerCase()})`);
  }
  if (regex.test('')) refuse(`the regex /${written}/ matches empty text, so it would match every message`);
  return { kind: 'regex', source, flags };
}

function compilePhrase(written: string, refuse: (cause: string) => never): Matcher {
  const opensSentence = written.startsWith('^');
  const text = fold(written.slice(opensSentence ? 1 : 0)).replace(/^(\.\.\.|…)|(\.\.\.|…)$/g, '');
  if (CHOICE_IN_WORD.test(text)) {
    refuse(`"${written}" has a choice inside a word. Write whole words, as in (fix|fixes), or a /regex/`);
  }
  const pieces = text.split(GAP_OR_CHOICE);
  if (pieces.some((piece, at) => at % 2 === 0 && /\||\\[bdsw]|\.[*+]/.test(piece))) {
    refuse(`"${written}" looks like a regex. Put it between slashes, or write a choice as (this|that)`);
  }
  const parts = pieces.flatMap(toParts);
  const firstGap = parts.includes(null) ? parts.indexOf(null) : parts.length;
  if (parts.slice(0, firstGap).every((part) => part?.some((run) => run.length === 0))) {
    refuse(`"${written}" has no word that must match`);
  }
  if (parts.filter((part) => part === null).length > MAX_GAPS) {
    refuse(`"${written}" has more than ${MAX_GAPS} gaps. Split it into shorter phrases`);
  }
  const short = parts.flat(2).find((word) => word?.endsWith('*') && word.length <= SHORTEST_STEM);
  if (short) refuse(`"${short}" needs at least ${SHORTEST_STEM} letters before the *`);
  return { kind: 'phrase', parts, opensSentence };
}

/** Splitting leaves plain text at the even positions, and a gap or a choice at the odd ones. */
function toParts(piece: string, position: number): PhrasePart[] {
  if (position % 2 === 1) return [piece.startsWith('(') ? piece.slice(1, -1).split('|').map(wordsOf) : null];
  const words = wordsOf(piece);
  return words.length > 0 ? [[words]] : [];
}

function wordsOf(text: string): string[] {
  return text.match(PHRASE_WORDS) ?? [];
}
