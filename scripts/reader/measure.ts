import { spawnSync } from 'node:child_process';
import { judgeStop } from '../../src/classify/ending';
import { judgeReply } from '../../src/classify/kind';
import { parseReply } from '../../src/classify/reply';
import { type Ending, NEEDLESS_KINDS, type ReplyKind } from '../../src/shared/history';
import type { Example } from './examples';
import { createLearner } from './learn';

/** No row of these sources was read while the cues, rules and features were written. */
export const UNREAD_SOURCES = ['FSM1/cipher-box', 'roo-oliv/monodreams'];

export interface Trial extends Example {
  read: { kind: ReplyKind; ending: Ending };
}

/** Reads each source with a model that was trained on all the others. */
export function leaveOneSourceOut(examples: Example[]): Trial[] {
  const learn = createLearner();
  return [...new Set(examples.map(({ source }) => source))].flatMap((left) => {
    const model = learn(examples.filter(({ source }) => source !== left));
    return examples
      .filter(({ source }) => source === left)
      .map((example) => {
        const stop = judgeStop(model, example.message);
        const { kind } = judgeReply(model, parseReply(example.reply, model['reply-cues']), stop);
        return { ...example, read: { kind, ending: stop.ending } };
      });
  });
}

export function accuracyOf(trials: Trial[], field: 'kind' | 'ending'): number {
  return shareOf(trials, (trial) => trial[field] === trial.read[field]);
}

/** How well these kinds, taken as one, are told from the rest. */
export function retrievalOf(trials: Trial[], kinds: readonly ReplyKind[]) {
  const labelled = trials.filter(({ kind }) => kinds.includes(kind));
  const hits = labelled.filter(({ read }) => kinds.includes(read.kind)).length;
  const read = trials.filter((trial) => kinds.includes(trial.read.kind)).length;
  const f1 = (2 * hits) / (read + labelled.length);
  return { hits, read, labelled: labelled.length, precision: hits / read, recall: hits / labelled.length, f1 };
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
export function hookRatesOf(trials: Trial[], blocked: Set<Trial>) {
  const under = (kindOf: (trial: Trial) => ReplyKind) => {
    const rate = (needless: boolean) =>
      shareOf(
        trials.filter((trial) => NEEDLESS_KINDS.includes(kindOf(trial)) === needless),
        (trial) => blocked.has(trial),
      );
    return { caught: rate(true), wrongBlocks: rate(false) };
  };
  return { labels: under(({ kind }) => kind), reader: under(({ read }) => read.kind) };
}

function shareOf(trials: Trial[], holds: (trial: Trial) => boolean): number {
  return trials.filter(holds).length / trials.length;
}
