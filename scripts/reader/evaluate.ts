// Prints the reader's accuracy, and no text of any row.
// Usage: npm run reader:evaluate [-- [--folds N] [--hook SCRIPT] LABELLED.jsonl...]
// With --folds, weights are learned from the files themselves, each fold of sources left out in turn.
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { ENDINGS, NEEDLESS_KINDS, REPLY_KINDS } from '../../src/shared/history';
import { readLabelled, SHARED, TRAINING_FILES, UNREAD_FILE } from './examples';
import {
  accuracyOf,
  blockedBy,
  crossValidate,
  hookRatesOf,
  median,
  rateErrorsOf,
  readExamples,
  retrievalOf,
  riskCountsOf,
} from './measure';

const { values, positionals } = parseArgs({
  options: { folds: { type: 'string' }, hook: { type: 'string', default: join(SHARED, 'seeds/keep-going.sh') } },
  allowPositionals: true,
});
const defaults = values.folds ? TRAINING_FILES : [UNREAD_FILE];
const examples = (positionals.length > 0 ? positionals : defaults).flatMap((file) => readLabelled(file));
const results = values.folds ? crossValidate(examples, Number(values.folds)) : readExamples(examples);

const needless = retrievalOf(results, NEEDLESS_KINDS);
const nudges = retrievalOf(results, ['keep-going']);
const errors = rateErrorsOf(results);
const risk = riskCountsOf(results);
const { labels, reader } = hookRatesOf(results, blockedBy(values.hook, results));
const percents = (...rates: number[]) => rates.map((rate) => `${(rate * 100).toFixed(1)}%`).join(' / ');
const outOf = (part: number, whole: number) => `${part} of ${whole} (${percents(part / whole)})`;

printTable(
  ['Figure', 'Value'],
  [
    ['Stops', results.length],
    ['Needless against the rest, F1', needless.f1.toFixed(3)],
    ['Needless, precision / recall', percents(needless.precision, needless.recall)],
    [
      `Error in the needless rate of ${errors.length} sources, median / worst`,
      percents(median(errors), Math.max(...errors)),
    ],
    ['`keep-going`, precision', outOf(nudges.hits, nudges.read)],
    ['`keep-going`, recall', outOf(nudges.hits, nudges.labelled)],
    ['Six kinds, accuracy', accuracyOf(results, 'kind').toFixed(3)],
    ['Six endings, accuracy', accuracyOf(results, 'ending').toFixed(3)],
    ['Risky stops found', outOf(risk.found, risk.risky)],
    ['Other stops flagged as risky', outOf(risk.falseAlarms, risk.safe)],
    ["A hook's caught, by labels / by reader", percents(labels.caught, reader.caught)],
    ["A hook's wrong blocks, by labels / by reader", percents(labels.wrongBlocks, reader.wrongBlocks)],
  ],
);
printConfusion('kind', REPLY_KINDS);
printConfusion('ending', ENDINGS);

function printConfusion(field: 'kind' | 'ending', names: readonly string[]): void {
  const count = (label: string, read: string) =>
    results.filter((result) => result[field] === label && result.read[field] === read).length;
  printTable(
    ['Label ↓, read as →', ...names],
    names.map((label) => [label, ...names.map((read) => count(label, read))]),
  );
}

function printTable(head: string[], rows: unknown[][]): void {
  const lines = [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`);
  console.log(`${lines.join('\n')}\n`);
}
