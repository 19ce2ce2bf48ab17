import { wrap } from './fit';
import { hasColour, paint, terminalWidth } from './terminal';

/** A stretch of a text to draw the eye to. Marks come in order and do not overlap. */
export interface Mark {
  start: number;
  end: number;
}

/** Marks are bracketed, so that they show in a pipe too. A terminal also colours them. */
const MARKED = /⟦[^⟧]*⟧?|^[^⟦⟧]*⟧/g;

/** Someone's words in full, behind a bar. */
export function terminalQuote(text: string, marks: Mark[] = []): string[] {
  const pieces = marks.map(
    ({ start, end }, index) => `${text.slice(marks[index - 1]?.end ?? 0, start)}⟦${text.slice(start, end)}⟧`,
  );
  const whole = pieces.join('') + text.slice(marks.at(-1)?.end ?? 0);
  const highlight = (line: string) =>
    marks.length > 0 && hasColour() ? line.replace(MARKED, (words) => paint('marked', words)) : line;
  return wrap(whole.trim(), terminalWidth() - 2).map((line) => `${paint('faint', '│')} ${highlight(line)}`.trimEnd());
}
