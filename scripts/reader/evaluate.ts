// Prints the tables of docs/reading-replies.md. Usage: npm run reader:evaluate [-- LABELLED.jsonl HOOK]
import { join } from 'node:path';
import { ENDINGS, NEEDLESS_KINDS, REPLY_KINDS } from '../../src/shared/history';
import { readLabelled, SHARED } from './examples';
import {
  accuracyOf,
  blockedBy,
  hookRatesOf,
  leaveOneSourceOut,
  retrievalOf,
  type Trial,
  UNREAD_SOURCES,
} from './measure';

const [labelled, hook = join(SHARED, 'seeds/keep-going.sh')] = process.argv.slice(2);
const trials = leaveOneSourceOut(readLabelled(labelled));
const blocked = blockedBy(hook, trials);
const all = figuresOf(trials);
const unread = figuresOf(trials.filter(({ source }) => UNREAD_SOURCES.includes(source)));

printTable(
  ['Figure', 'All sources', 'Unread sources'],
  Object.keys(all).map((name) => [name, all[name], unread[name]]),
);
printConfusion('kind', REPLY_KINDS);
printConfusion('ending', ENDINGS);

function figuresOf(some: Trial[]): Record<string, string | number> {
  const needless = retrievalOf(some, NEEDLESS_KINDS);
  const nudges = retrievalOf(some, ['keep-going']);
  const { labels, reader } = hookRatesOf(some, blocked);
  const percents = (...rates: number[]) => rates.map((rate) => `${(rate * 100).toFixed(1)}%`).join(' / ');
  return {
    Stops: some.length,
    'Needless against the rest, F1': needless.f1.toFixed(3),
    'Needless, precision / recall': percents(needless.precision, needless.recall),
    '`keep-going`, precision': `${nudges.hits} of ${nudges.read}`,
    '`keep-going`, recall': `${nudges.hits} of ${nudges.labelled}`,
    'Six kinds, accuracy': accuracyOf(some, 'kind').toFixed(3),
    'Six endings, accuracy': accuracyOf(some, 'ending').toFixed(3),
    "A hook's caught, by labels / by reader": percents(labels.caught, reader.caught),
    "A hook's wrong blocks, by labels / by reader": percents(labels.wrongBlocks, reader.wrongBlocks),
  };
}

function printConfusion(field: 'kind' | 'ending', names: readonly string[]): void {
  const count = (label: string, read: string) =>
    trials.filter((trial) => trial[field] === label && trial.read[field] === read).length;
  printTable(
    ['Label ↓, read as →', ...names],
    names.map((label) => [label, ...names.map((read) => count(label, read))]),
  );
}

function printTable(head: string[], rows: unknown[][]): void {
  const lines = [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`);
  console.log(`${lines.join('\n')}\n`);
}
