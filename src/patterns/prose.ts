import type { Extent } from './list';

export interface Span {
  start: number;
  end: number;
}

export interface Word extends Span {
  text: string;
  /** In code or a quotation. */
  quoted: boolean;
  sentence: Sentence;
}

export interface Sentence extends Span {
  isQuestion: boolean;
}

/** A message split into words. Every span is an offset into the original message. */
export interface Prose {
  message: string;
  /** The offset from which the message was read. */
  start: number;
  words: Word[];
  /** The offset at which each of these scopes begins. */
  starts: Record<'last-sentence' | 'last-paragraph' | 'ending' | 'anywhere', number>;
}

// Ranges replace `\p{L}`, which is slow to compile: it would add a tenth to a hook's start time.
export const LETTER = '[a-z0-9\\u00c0-\\u1fff]';

/**
 * A word or any other single character, in folded text. So a phrase in Chinese, Japanese or Korean matches character
 * by character, however it is spaced. The marks of Markdown emphasis and code are skipped.
 */
export const WORD = `${LETTER}+(?:['_]${LETTER}+)*|[^\\s*_~\`\\ufe0f]`;

/** The ending is the sentences that reach into this many last characters, not counting fenced code. */
const ENDING_LENGTH = 400;

const WORDS = new RegExp(WORD, 'g');
const HAS_LETTER = /[a-z\u00c0-\u1fff\u3040-\ud7af]/;
const ABBREVIATION = /(?:e\.g|i\.e|\bvs|z\. ?b)\.$/;

/** Reads a whole message, or only as much of it as holds the ending. */
export function readProse(message: string, extent: Extent): Prose {
  const fences = findFences(message);
  const reach = reachBack(message.length, fences);
  const start = extent === 'whole' || reach === 0 ? 0 : message.lastIndexOf('\n', reach - 1) + 1;
  const words = readWords(message, { start, end: message.length }, fences);
  return { message, start, words, starts: findStarts(message, words, reach) };
}

/** Adds the words that come before those which were read. */
export function readWhole(prose: Prose): Prose {
  const { message, start, words } = prose;
  if (start === 0) return prose;
  return { ...prose, start: 0, words: readWords(message, { start: 0, end: start }, findFences(message)).concat(words) };
}

function readWords(message: string, { start, end }: Span, fences: Span[]): Word[] {
  const words: Word[] = [];
  let position = start;
  for (const fence of fences.filter(overlaps({ start, end }))) {
    addWords(words, message, { start: position, end: fence.start }, false);
    position = Math.min(end, fence.end);
    addWords(words, message, { start: Math.max(start, fence.start), end: position }, true);
  }
  addWords(words, message, { start: position, end }, false);
  return words;
}

export function overlaps(one: Span): (other: Span) => boolean {
  return (other) => one.start < other.end && one.end > other.start;
}

function reachBack(length: number, fences: Span[]): number {
  let reach = length - ENDING_LENGTH;
  for (const { start, end } of fences.toReversed()) if (end > reach) reach -= end - start;
  return Math.max(0, reach);
}

function addWords(words: Word[], message: string, part: Span, fenced: boolean): void {
  const text = fold(message.slice(part.start, part.end));
  const quotations = fenced ? [{ start: 0, end: text.length }] : findQuotations(text);
  let quotation = 0;
  let lineEnd = -1;
  let last: Word | undefined;
  WORDS.lastIndex = 0;
  for (let match = WORDS.exec(text); match; match = WORDS.exec(text)) {
    const { index } = match;
    while (index >= (quotations[quotation]?.end ?? Infinity)) quotation++;
    const quoted = index >= (quotations[quotation]?.start ?? Infinity);
    const start = part.start + index;
    const end = part.start + WORDS.lastIndex;
    const goesOn = last && index < lineEnd && !endsSentence(last, text, last.end - part.start, index);
    const sentence = last && goesOn ? last.sentence : { start, end, isQuestion: false };
    if (index > lineEnd) lineEnd = text.indexOf('\n', index) >>> 0;
    sentence.end = end;
    if (match[0] === '?' && !quoted) sentence.isQuestion = true;
    last = { text: match[0], start, end, quoted, sentence };
    words.push(last);
  }
}

function endsSentence(word: Word, text: string, end: number, nextStart: number): boolean {
  if (word.quoted || word.text.length > 1) return false;
  if (word.text === '。') return true;
  if (word.text === ')') return nextStart > end && text[end - 2] === '.' && !text.endsWith('etc.)', end);
  if (word.text === '.') return nextStart > end && !ABBREVIATION.test(text.slice(Math.max(0, end - 5), end));
  return (word.text === '?' || word.text === '!') && (nextStart > end || text.charCodeAt(end) >= 0x3040);
}

function findStarts(message: string, words: Word[], reach: number): Prose['starts'] {
  const reaching = words.find(({ end }) => end > reach)?.sentence.start ?? message.length;
  // A long log line has no full stop. The limit keeps it from making the whole message the ending.
  const ending = Math.max(reaching, reach - ENDING_LENGTH);
  const last = words.findLast(({ text, quoted }) => !quoted && HAS_LETTER.test(text));
  const lastSentence = Math.max(ending, last?.sentence.start ?? 0);
  const lastBreak = message.slice(ending, lastSentence).match(/^.*\n[ \t\r]*\n/s)?.[0].length ?? 0;
  return { 'last-sentence': lastSentence, 'last-paragraph': ending + lastBreak, ending, anywhere: 0 };
}

const FENCE = /^[ \t]*(?:(`{3,})[^`\n]*$|(~{3,}))/gm;

/** The fenced code blocks of a message. One that is never closed runs to the end. */
function findFences(message: string): Span[] {
  const fences: Span[] = [];
  if (!message.includes('```') && !message.includes('~~~')) return fences;
  let open: { start: number; marks: string } | undefined;
  for (const match of message.matchAll(FENCE)) {
    const marks = match[1] ?? match[2] ?? '';
    if (!open) open = { start: match.index, marks };
    else if (marks.startsWith(open.marks) && match[0].trim() === marks) {
      fences.push({ start: open.start, end: match.index + match[0].length });
      open = undefined;
    }
  }
  if (open) fences.push({ start: open.start, end: message.length });
  return fences;
}

// The bounds keep the search linear in a text full of marks that nothing closes.
const between = (open: string, close: string) => `[${open}][^${close}\\n]{1,500}[${close}]`;
const QUOTATION = new RegExp(
  [
    '``[^\\n]{1,500}?``',
    between('`', '`'),
    `(?<!\\d)${between('"“„', '"“”')}`,
    between('«', '»'),
    between('「『', '」』'),
    `(?<!${LETTER})'(?=\\S)(?:[^'\\n]|'(?=${LETTER})){1,200}'(?!${LETTER})`,
    '^[ \\t]{0,8}>.*',
    'https?://[^\\s)>]*[^\\s)>.,?!]',
  ].join('|'),
  'gm',
);

/** Inline code, quotations and addresses in folded text: words that the writer mentions rather than says. */
function findQuotations(text: string): Span[] {
  return Array.from(text.matchAll(QUOTATION), (match) => ({ start: match.index, end: match.index + match[0].length }));
}

const PLAIN_FORMS: Record<string, string> = {
  '’': "'",
  '‘': "'",
  ʼ: "'",
  '？': '?',
  '！': '!',
  '：': ':',
  '，': ',',
  // The only letter whose lower case is longer.
  İ: 'i',
};
const VARIANTS = new RegExp(`[${Object.keys(PLAIN_FORMS).join('')}]`, 'g');

/** Converts to lower case and plain punctuation. Every character keeps its offset. */
export function fold(text: string): string {
  return text.replace(VARIANTS, (character) => PLAIN_FORMS[character] ?? character).toLowerCase();
}
