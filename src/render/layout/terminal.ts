import { createColors } from 'picocolors';

/** What a piece of text means. Only a terminal shows it. */
export type Tone = 'strong' | 'faint' | 'good' | 'bad' | 'warning' | 'accent' | 'marked';

const colors = createColors(true);
const STYLES: Record<Tone, (text: string) => string> = {
  strong: colors.bold,
  faint: colors.dim,
  good: colors.green,
  bad: colors.red,
  warning: colors.yellow,
  accent: colors.cyan,
  marked: colors.inverse,
};

/** Colours text on a terminal, and nowhere else: not in a pipe, and not in CI. */
export function paint(tone: Tone | undefined, text: string): string {
  return tone && text && hasColour() ? STYLES[tone](text) : text;
}

export function hasColour(): boolean {
  return Boolean(process.stdout.isTTY) && !process.env.NO_COLOR && process.env.TERM !== 'dumb';
}

/** The columns to fill: 80 in a pipe, and on a terminal its own, within what reads well. */
export function terminalWidth(): number {
  return Math.min(Math.max(process.stdout.columns || 80, 40), 120);
}
