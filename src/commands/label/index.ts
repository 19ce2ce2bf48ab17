import { kindNamed } from '../../classify';
import { defineCommand, type OptionValues } from '../../cli/command';
import { type History, loadPhrases, openHistory } from '../../cli/history';
import { SELECTION_OPTIONS, YES_OPTION } from '../../cli/options';
import { isInteractive, note, print, printJson } from '../../cli/output';
import { selectionFrom } from '../../cli/selection';
import { findLabelable } from '../../labels/find-prompt';
import { plural, shortId } from '../../render/format';
import { safeLine } from '../../render/safe-text';
import { UsageError } from '../../shared/errors';
import { REPLY_KINDS, type ReplyKind, type Selection } from '../../shared/history';
import { VERDICTS } from '../../shared/runs';
import { removeLabel, removeModelLabels, saveLabels } from '../../store/labels';
import { findRun } from '../../store/runs';
import type { StopFilter } from '../../store/stops';

const MODEL_GROUP = 'A second reading by a model:';
const FILE_GROUP = 'Label files:';

const OPTIONS = [
  { flags: '--clear', help: "take your label off these ids; with --ask-model, the model's labels off the selection" },
  { flags: '--reply <kinds>', help: 'with no id, only the replies read as', choices: REPLY_KINDS, repeatable: true },
  { flags: '--run <run>', help: 'with no id, only the stops of this run (a number, or last)' },
  { flags: '--verdict <verdicts>', help: "with no id, by the run's verdict", choices: VERDICTS, repeatable: true },
  {
    flags: '--ask-model',
    help: 'have your own `claude` read the least certain fifth of the replies',
    group: MODEL_GROUP,
  },
  { flags: '--judge-model <model>', help: 'the model to ask (default: sonnet)', group: MODEL_GROUP },
  { flags: '--max-cost <dollars>', help: 'stop before it has cost more than this', type: 'amount', group: MODEL_GROUP },
  { ...YES_OPTION, group: MODEL_GROUP },
  { flags: '--export [file]', help: 'write your labels as line JSON, to a new file or to stdout', group: FILE_GROUP },
  { flags: '--import <file>', help: 'take the labels of such a file, all or none', group: FILE_GROUP },
  { flags: '--skip-unknown', help: 'with --import, pass over ids that this history does not hold', group: FILE_GROUP },
  ...SELECTION_OPTIONS,
] as const;
type Options = OptionValues<typeof OPTIONS>;

const KINDS = REPLY_KINDS.join(', ');

export const command = defineCommand({
  args: ['[ids-and-kind...]'],
  details: `Name one or more ids and then their kind: ${KINDS}. With no id it shows one stop after another.`,
  options: OPTIONS,
  examples: [
    'label',
    'label --run last --verdict block',
    'label 3f9a1c2e b81c07d5 keep-going',
    'label 3f9a1c2e --clear',
    'label --ask-model --max-cost 1',
    'label --export labels.jsonl',
  ],
  run,
});

async function run(words: string[], options: Options): Promise<void> {
  refuseConflicts(words, options);
  if (options.export !== undefined) return (await import('./files')).exportLabels(options.export, options);
  if (options.import !== undefined) return (await import('./files')).importLabels(options.import, options);
  if (words.length > 0) return labelByIds(words, options);
  if (!options.askModel && (!isInteractive() || !process.stdout.isTTY || options.json)) {
    throw new UsageError(
      'Labelling one key a stop needs a terminal, and no --json. Use `stopscore label ID KIND` or --import.',
    );
  }

  const history = await openHistory(options);
  const selection = await selectionFrom(history, options);
  const filter = filterFrom(history, options);
  if (!options.askModel) return review(history, selection, filter, options);
  if (!options.clear) return (await import('./ask-model')).labelWithModel(history, selection, filter, options);
  const cleared = removeModelLabels(history.store, selection);
  if (options.json) printJson({ cleared });
  else print(`Cleared ${plural(cleared, 'label')} of the model's. Your own labels stay.`);
}

function refuseConflicts(words: string[], options: Options): void {
  const given = (values: object) =>
    Object.entries(values).flatMap(([name, value]) => (value === undefined ? [] : name));
  const { askModel, clear, reply, run, verdict, judgeModel, maxCost } = options;
  const [job, secondJob] = given({
    'an id': words[0],
    '--export': options.export,
    '--import': options.import,
    '--ask-model': askModel,
  });
  if (secondJob) throw new UsageError(`Give either ${job} or ${secondJob}, not both.`);
  if (clear && !askModel && (words.length === 0 || kindNamed(words.at(-1) ?? ''))) {
    throw new UsageError('--clear takes an id and no kind: stopscore label ID --clear');
  }
  const [modelFlag] = given({ '--judge-model': judgeModel, '--max-cost': maxCost });
  if (modelFlag && !askModel) throw new UsageError(`${modelFlag} goes with --ask-model. Add that.`);
  const [filterFlag] = given({ '--run': run, '--verdict': verdict, '--reply': askModel && reply });
  if (filterFlag && (clear || (job && !askModel))) {
    throw new UsageError(
      `${filterFlag} chooses the stops to go through, so it does not go with ${clear ? '--clear' : job}.`,
    );
  }
}

function filterFrom({ store, sources }: History, { reply, run, verdict }: Options): StopFilter {
  const name = run ?? (verdict && 'last');
  return { replies: reply, run: name === undefined ? undefined : findRun(store, sources, name).id, verdicts: verdict };
}

/** Changes all the labels or, if an id is wrong, none. */
async function labelByIds(words: string[], options: Options): Promise<void> {
  const kind = options.clear ? undefined : kindFrom(words);
  const ids = (kind ? words.slice(0, -1) : words).flatMap((word) => word.split(','));
  const { store, sources } = await openHistory(options);
  const prompts = ids.map((id) => ({ id, ...findLabelable(store, sources, id) }));
  if (kind)
    saveLabels(
      store,
      prompts.map(({ promptId, stopId }) => ({ promptId, stopId, kind })),
    );

  for (const { id, promptId, stopId, kind: was, readAs } of prompts) {
    if (!kind) removeLabel(store, promptId);
    const name = stopId?.startsWith(id) ? `The reply to ${shortId(stopId)}` : `The prompt ${shortId(promptId)}`;
    const state = kind ? `is now labelled ${kind} (it was ${was})` : `has no label now, and is read as ${readAs}`;
    if (options.json) printJson({ id: stopId ?? promptId, kind: kind ?? readAs, was, labelled: Boolean(kind) });
    else print(`${safeLine(name)} ${state}.`);
  }
}

function kindFrom(words: string[]): ReplyKind {
  const last = words.at(-1) ?? '';
  if (words.length === 1) throw new UsageError(`Name the kind to give "${last}". Use one of: ${KINDS}.`);
  const kind = kindNamed(last);
  if (!kind) throw new UsageError(`"${last}" is not a kind. After the ids, name one of: ${KINDS}.`);
  return kind;
}

async function review({ store }: History, selection: Selection, filter: StopFilter, options: Options): Promise<void> {
  const [{ LabelReview }, { reviewLabels }] = await Promise.all([import('../../labels/review'), import('./review')]);
  const pass = new LabelReview(store, selection, filter, await loadPhrases(options.config));
  if (!pass.current()) return note('No reply in this selection is left to label.');
  await reviewLabels(pass);
  const { labelled, corrected } = pass.tally();
  print(
    `\nSaved ${plural(labelled, 'label')}; ${corrected} changed the kind. Every figure follows them, old runs included.`,
  );
}
