import stringWidth from 'string-width';
import { safeLine, safeText } from '../safe-text';

/** Latin letters, common punctuation, rules and bars: one column each, which spares most text the slow measure. */
const NARROW = /^[ -~\u00b0-\u02ff\u0370-\u0482\u2010-\u2027\u2500-\u259f]*$/;

/** The columns that a line takes on a terminal. */
export function widthOf(line: string): number {
  return NARROW.test(line) ? line.length : stringWidth(line);
}

/** The start of any text, on one safe line of at most `width` columns. */
export function clip(text: string, width: number): string {
  const line = safeLine(text.trimStart().slice(0, roomFor(width)));
  if (widthOf(line) <= width && text.trim().length <= roomFor(width)) return line;
  return `${take([...line], width - 1)
    .join('')
    .trimEnd()}…`;
}

/** The end of any text, on one safe line of at most `width` columns. A message asks its question at the end. */
export function clipStart(text: string, width: number): string {
  const line = safeLine(text.trimEnd().slice(-roomFor(width)));
  if (widthOf(line) <= width && text.trim().length <= roomFor(width)) return line;
  return `…${take([...line].reverse(), width - 1)
    .reverse()
    .join('')
    .trimStart()}`;
}

/** Any text as safe lines of at most `width` columns. Its own line breaks and indents stay. */
export function wrap(text: string, width: number): string[] {
  return safeText(text)
    .replaceAll('\t', '    ')
    .split('\n')
    .flatMap((line) => wrapLine(line.trimEnd(), width));
}

/** Fills a line with spaces up to `width` columns. */
export function pad(line: string, width: number): string {
  return line + ' '.repeat(Math.max(0, width - widthOf(line)));
}

function wrapLine(text: string, width: number): string[] {
  const lines: string[] = [];
  let [line, used] = ['', 0];
  for (const word of text.match(/ *[^ ]+/g) ?? []) {
    // A word wider than the line, such as a path or a sentence in Chinese, breaks anywhere.
    for (const piece of widthOf(word) > width ? word : [word]) {
      const size = widthOf(piece);
      if (used + size <= width) {
        line += piece;
        used += size;
      } else {
        lines.push(line);
        line = piece.trimStart();
        used = widthOf(line);
      }
    }
  }
  return [...lines, line];
}

function take(characters: string[], width: number): string[] {
  let used = 0;
  const end = characters.findIndex((character) => {
    used += widthOf(character);
    return used > width;
  });
  return end < 0 ? characters : characters.slice(0, end);
}

/** A message can be megabytes long, and only this many of its characters can matter to a line. */
function roomFor(width: number): number {
  return width * 4 + 40;
}
