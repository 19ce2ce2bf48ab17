import { LETTER } from './words';

export interface Span {
  start: number;
  end: number;
}

const FENCE = /^[ \t]*(?:(`{3,})[^`\n]*$|(~{3,}))/gm;

/** The fenced code blocks of a message. One that is never closed runs to the end. */
export function findFences(message: string): Span[] {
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
export function findQuotations(text: string): Span[] {
  return Array.from(text.matchAll(QUOTATION), (match) => ({ start: match.index, end: match.index + match[0].length }));
}
