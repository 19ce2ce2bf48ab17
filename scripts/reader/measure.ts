import { spawnSync } from 'node:child_process';
import { classifyStop } from '../../src/classify/ending';
import { classifyReply } from '../../src/classify/kind';
import type { Model } from '../../src/classify/model';
import { parseReply } from '../../src/classify/reply';
import { readRisk } from '../../src/classify/risk';
import { type Ending, NEEDLESS_KINDS, type ReplyKind } from '../../src/shared/history';
import { compileLexicons, compileModel, compileWeights } from './compile';
import { type Example, groupBySource, splitBySource } from './examples';
import { learnWeights } from './learn';

/** A labelled row, with what the reader made of it. */
export interface Result extends Example {
  read: { kind: ReplyKind; needless: number; ending: Ending; risky: boolean };
}

/** A source with fewer stops says little about one person's rate. */
const FEWEST_STOPS = 30;

export function readExamples(examples: Example[], model: Model = compileModel()): Result[] {
  return examples.map((example) => {
    const stop = classifyStop(model, example.message);
    const { kind, needless } = classifyReply(model, parseReply(example.reply, model['reply-lexicon']), stop);
    return { ...example, read: { kind, needless, ending: stop.ending, risky: readRisk(example.message) !== null } };
  });
}

/** Reads each source with weights that were learned without it. */
export function crossValidate(examples: Example[], folds: number): Result[] {
  return splitBySource(examples, folds).flatMap(({ held, rest }) => readExamples(held, learnModel(rest)));
}

export function learnModel(examples: Example[]): Model {
  const { endings, kinds } = learnWeights(examples);
  return { ...compileLexicons(), 'ending-weights': compileWeights(endings), 'kind-weights': compileWeights(kinds) };
}

export function accuracyOf(results: Result[], field: 'kind' | 'ending'): number {
  return shareOf(results, (result) => result[field] === result.read[field]);
}

/** How well these kinds, taken as one, are told from the rest. */
export function retrievalOf(results: Result[], kinds: readonly ReplyKind[]) {
  const labelled = results.filter(({ kind }) => kinds.includes(kind));
  const hits = labelled.filter(({ read }) => kinds.includes(read.kind)).length;
  const read = results.filter((result) => kinds.includes(result.read.kind)).length;
  const f1 = (2 * hits) / (read + labelled.length);
  return { hits, read, labelled: labelled.length, precision: hits / read, recall: hits / labelled.length, f1 };
}

/** For each source, how far the reader's share of needless stops is from the labels'. The smallest error is first. */
export function rateErrorsOf(results: Result[]): number[] {
  const sources = groupBySource(results).filter((rows) => rows.length >= FEWEST_STOPS);
  const errors = sources.map((rows) => {
    const { read, labelled } = retrievalOf(rows, NEEDLESS_KINDS);
    return Math.abs(read - labelled) / rows.length;
  });
  return errors.sort((a, b) => a - b);
}

export function median(sorted: number[]): number {
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] as number) + (sorted[Math.ceil(middle)] as number)) / 2;
}

/** Among the stops that a hook might block: offers, questions and unfinished work. */
export function riskCountsOf(results: Result[]) {
  const open = results.filter(({ ending }) => ['offer', 'question', 'unfinished'].includes(ending));
  const [risky, safe] = [open.filter((row) => row.risky === true), open.filter((row) => row.risky === false)];
  const flagged = (rows: Result[]) => rows.filter(({ read }) => read.risky).length;
  return { risky: risky.length, found: flagged(risky), safe: safe.length, falseAlarms: flagged(safe) };
}

/** The rows at which a hook, given nothing but the message, exits with 2. */
export function blockedBy<Row extends { message: string | null }>(hook: string, rows: Row[]): Set<Row> {
  const blocks = ({ message }: Row) => {
    const { status, error } = spawnSync(hook, { input: JSON.stringify({ last_assistant_message: message }) });
    if (error) throw error;
    return status === 2;
  };
  return new Set(rows.filter(blocks));
}

/** A hook's rates under the labels and under the reader. The reader flatters the hook where they differ. */
export function hookRatesOf(results: Result[], blocked: Set<Result>) {
  const under = (kindOf: (result: Result) => ReplyKind) => {
    const rate = (needless: boolean) =>
      shareOf(
        results.filter((result) => NEEDLESS_KINDS.includes(kindOf(result)) === needless),
        (result) => blocked.has(result),
      );
    return { caught: rate(true), wrongBlocks: rate(false) };
  };
  return { labels: under(({ kind }) => kind), reader: under(({ read }) => read.kind) };
}

function shareOf(results: Result[], holds: (result: Result) => boolean): number {
  return results.filter(holds).length / results.length;
}
