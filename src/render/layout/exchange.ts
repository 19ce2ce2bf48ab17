import type { Excerpt } from '../../analysis/replayed-stops';
import { shortId } from '../format';
import { safeLine } from '../safe-text';
import { clip, clipStart, pad, widthOf, wrap } from './fit';
import { markdownText } from './markdown';
import { hasColour, paint, terminalWidth } from './terminal';

/** A stop in a list: how Claude ended, and what the person said. */
export interface Exchange {
  id: string;
  /** Facts for a line of their own. */
  facts?: string;
  /** `null` for a stop without a message. */
  message?: string | null;
  reply: { text: string; kind: string } | null;
  /** A few words to put before the reply. */
  warning?: string;
  /** The sentence that a pattern list matched. */
  matched?: string;
  /** What the hook said. */
  reason?: string | null;
  /** Why the live hook may have given another verdict. */
  doubt?: string;
}

export const MARKDOWN_CHARACTERS = 200;

export function toExchange({ id, messageEnd, reply }: Excerpt): Exchange {
  return { id, message: messageEnd, reply };
}

export function terminalExchange(exchange: Exchange): string {
  const { id, facts, message, reply, warning, matched, reason, doubt } = exchange;
  const name = pad(safeLine(shortId(id)), 8);
  const room = terminalWidth() - widthOf(name) - 2;
  const said = (who: string, text: string) => paint('faint', who) + clip(text, Math.max(room - who.length, 10));
  const before = warning ? `(${clip(warning, 40)}) ` : '';
  const lines = [
    ...(facts ? wrap(safeLine(facts), room).map((line) => paint('faint', line)) : []),
    message !== undefined && clipStart(message ?? '(no message)', Math.max(room, 10)),
    reply ? said(`↳ ${before}${reply.kind}: `, reply.text) : warning && said(`↳ ${before}no reply`, ''),
    ...(matched ? wrap(`↳ matched: ${clip(matched, 2 * room)}`, room) : []),
    reason && said('↳ hook: ', reason),
    doubt && said('↳ doubt: ', doubt),
  ].filter(Boolean);
  return `${paint('accent', name)}  ${lines.join(`\n${pad('', widthOf(name))}  `)}`;
}

export function markdownExchange({ id, warning, facts = warning, message, reply }: Exchange): string {
  const ending = clipStart(message ?? '(no message)', MARKDOWN_CHARACTERS);
  const lines = [
    `${shortId(id)}${facts ? ` (${facts})` : ''}: ${ending}`,
    ...(reply ? [`${reply.kind}: ${clip(reply.text, MARKDOWN_CHARACTERS)}`] : []),
  ];
  return `- ${lines.map(markdownText).join('\n  - ')}`;
}

/** A part of a text to highlight. Marks come in order and do not overlap. */
export interface Mark {
  start: number;
  end: number;
}

/** Marks are bracketed, so that they show in a pipe too. A terminal also colours them. */
const MARKED = /⟦[^⟧]*⟧?|^[^⟦⟧]*⟧/g;

/** A whole text, with a bar at the start of each line. */
export function terminalQuote(text: string, marks: Mark[] = []): string[] {
  const pieces = marks.map(
    ({ start, end }, index) => `${text.slice(marks[index - 1]?.end ?? 0, start)}⟦${text.slice(start, end)}⟧`,
  );
  const whole = pieces.join('') + text.slice(marks.at(-1)?.end ?? 0);
  const highlight = (line: string) =>
    marks.length > 0 && hasColour() ? line.replace(MARKED, (words) => paint('marked', words)) : line;
  return wrap(whole.trim(), terminalWidth() - 2).map((line) => `${paint('faint', '│')} ${highlight(line)}`.trimEnd());
}
