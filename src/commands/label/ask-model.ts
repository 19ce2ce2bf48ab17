import type { History } from '../../cli/history';
import { confirm, note, print, printJson } from '../../cli/output';
import { Progress } from '../../cli/progress';
import { ModelClient } from '../../hooks/model-client';
import { askModel, estimateUsage, findUncertainPairs, type ModelReading } from '../../labels/ask-model';
import { formatCount, plural } from '../../render/format';
import { spendingText, usageText } from '../../render/replay';
import { safeLine } from '../../render/safe-text';
import { directBox } from '../../sandbox/direct';
import { Scratch } from '../../sandbox/scratch';
import { UserError } from '../../shared/errors';
import type { Selection } from '../../shared/history';
import type { StopFilter } from '../../store/stops';

const DEFAULT_MODEL = 'sonnet';

interface Options {
  judgeModel?: string;
  maxCost?: number;
  yes?: boolean;
  json?: boolean;
}

/** Shows the estimate, asks, and has a model read the least certain replies. */
export async function labelWithModel(
  { store }: History,
  selection: Selection,
  filter: StopFilter,
  { judgeModel: model = DEFAULT_MODEL, maxCost, yes, json }: Options,
): Promise<void> {
  const pairs = findUncertainPairs(store, selection, filter);
  if (pairs.length === 0 && !json) return print('No uncertain reply in this selection is left to ask about.');

  const scratch = new Scratch();
  const progress = await Progress.create({ hint: false });
  try {
    const client = new ModelClient(directBox(scratch).launch, maxCost);
    if (pairs.length > 0) {
      note(`The reader is unsure of ${replies(pairs.length)}. Each is sent with the end of Claude's message.`);
      note(usageText(estimateUsage(pairs), [model], maxCost));
      if (!yes) await confirm('Go ahead?', '--yes');
    }
    const onProgress = (done: number) => progress.update(done, pairs.length);
    const reading = await askModel(store, client, pairs, { model, cwd: scratch.root, onProgress });
    progress.stop();
    if (json) printJson({ asked: pairs.length, ...reading, model, spent: client.spent });
    else print([...describe(reading), spendingText(client.spent)].join('\n'));
    if (reading.problem && reading.labelled === 0) {
      throw new UserError(
        `The model labelled nothing: ${reading.problem}. Check that \`claude -p\` works with this model.`,
      );
    }
  } finally {
    progress.stop();
    await scratch.close();
  }
}

function describe({ labelled, changed, left, capReached, problem }: ModelReading): string[] {
  const cause = capReached ? 'the spending cap was reached' : safeLine(problem ?? 'the answers left them out');
  return [
    `The model labelled ${replies(labelled)}, and changed the kind of ${formatCount(changed)}.`,
    left > 0 && `Not labelled: ${replies(left)}, since ${cause}. Run it again to ask for those.`,
  ].filter((line) => line !== false);
}

function replies(count: number): string {
  return plural(count, 'reply', 'replies');
}
