import { safeLine } from '../safe-text';
import { type Exchange, type Mark, markdownExchange, terminalExchange, terminalQuote } from './exchange';
import { wrap } from './fit';
import { markdownTable, markdownText } from './markdown';
import type { Table } from './table';
import { paint, type Tone, terminalWidth } from './terminal';
import { framedTable, terminalTable } from './terminal-table';

/**
 * A result is a list of blocks. A terminal puts a blank line before each, unless it is `attached`. Any text may come
 * from a transcript: the renderers escape it.
 */
export type Block = Content & { attached?: boolean };

type Content =
  | { heading: string; detail?: string }
  | { text: string; tone?: Tone }
  | { list: string[]; tone?: Tone }
  | { table: Table }
  | { fields: [name: string, value: string][] }
  | { quote: string; title: string; marks?: Mark[] }
  | { exchanges: Exchange[]; title?: string }
  | { suggestions: Suggestion[] };

/** A command to run next, and what for. */
export interface Suggestion {
  purpose: string;
  command: string;
}

/** Makes a command line that works when pasted: `next('show', id)`. */
export type NextCommand = (...words: (string | number)[]) => string;

type TextFormat = 'table' | 'markdown' | 'csv';

/** Renders a result. CSV holds one table, the first among the blocks. */
export async function renderDocument(blocks: Block[], format: TextFormat = 'table'): Promise<string> {
  if (format === 'markdown') return blocks.map(toMarkdown).join('\n\n');
  if (format === 'csv') {
    const table = blocks.find((block) => 'table' in block)?.table;
    return table ? (await import('./csv')).csvTable(table) : '';
  }
  const texts = await Promise.all(blocks.map(toTerminal));
  return texts.map((text, index) => (index === 0 || blocks[index]?.attached ? text : `\n${text}`)).join('\n');
}

async function toTerminal(block: Block): Promise<string> {
  if ('table' in block) return block.table.framed ? framedTable(block.table) : terminalTable(block.table);
  if ('heading' in block) {
    return [...lines(block.heading, 'strong'), ...(block.detail ? lines(block.detail, 'faint') : [])].join('\n');
  }
  if ('text' in block) return lines(block.text, block.tone).join('\n');
  if ('list' in block) return block.list.map((item) => `- ${lines(item, block.tone, 2).join('\n  ')}`).join('\n');
  if ('exchanges' in block)
    return [...(block.title ? lines(block.title, 'strong') : []), ...block.exchanges.map(terminalExchange)].join('\n');
  if ('fields' in block) return terminalFields(block.fields);
  if ('quote' in block) return [...lines(block.title, 'strong'), ...terminalQuote(block.quote, block.marks)].join('\n');
  // A command is never wrapped, so that it can be copied.
  return block.suggestions
    .flatMap(({ purpose, command }) => [...lines(`${purpose}:`, 'faint'), `  ${paint('accent', safeLine(command))}`])
    .join('\n');
}

function terminalFields(fields: [name: string, value: string][]): string {
  const indent = Math.max(...fields.map(([name]) => name.length)) + 2;
  return fields
    .map(
      ([name, value]) =>
        paint('faint', safeLine(name).padEnd(indent)) + lines(value, undefined, indent).join(`\n${' '.repeat(indent)}`),
    )
    .join('\n');
}

function lines(text: string, tone?: Tone, indent = 0): string[] {
  return wrap(text, Math.min(terminalWidth(), 100) - indent).map((line) => paint(tone, line));
}

function toMarkdown(block: Block): string {
  if ('table' in block) return markdownTable(block.table);
  if ('heading' in block) {
    return `### ${markdownText(block.heading)}${block.detail ? `\n\n${markdownText(block.detail)}` : ''}`;
  }
  if ('text' in block) return markdownText(block.text);
  if ('list' in block) return block.list.map((item) => `- ${markdownText(item)}`).join('\n');
  if ('fields' in block) return toMarkdown({ list: block.fields.map((field) => field.join(': ')) });
  if ('quote' in block) return `${markdownText(block.title)}\n\n> ${markdownText(block.quote)}`;
  if ('exchanges' in block)
    return [
      ...(block.title ? [`**${markdownText(block.title)}**\n`] : []),
      ...block.exchanges.map(markdownExchange),
    ].join('\n');
  return block.suggestions
    .map(({ purpose, command }) => `${markdownText(purpose)}:\n\n    ${safeLine(command)}`)
    .join('\n\n');
}
