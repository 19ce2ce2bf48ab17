import { kindNamed } from '../../classify/kind-name';
import { defineCommand, type OptionValues } from '../../cli/command';
import { loadPhrases, openHistory } from '../../cli/history';
import { SELECTION_OPTIONS } from '../../cli/options';
import { isInteractive, note, print, printJson } from '../../cli/output';
import { selectionFrom } from '../../cli/selection';
import { findLabelable } from '../../labels/find-prompt';
import { plural, shortId } from '../../render/format';
import { safeLine } from '../../render/safe-text';
import { UsageError } from '../../shared/errors';
import { REPLY_KINDS, type ReplyKind } from '../../shared/history';
import { removeLabel, saveLabels } from '../../store/labels';

const OPTIONS = [
  { flags: '--clear', help: 'take your label off this id' },
  {
    flags: '--reply <kinds>',
    help: 'with no id, go through only the replies read as',
    choices: REPLY_KINDS,
    repeatable: true,
  },
  { flags: '--export [file]', help: 'write your labels as line JSON, to a new file or to stdout' },
  { flags: '--import <file>', help: 'take the labels of such a file, all or none' },
  { flags: '--skip-unknown', help: 'with --import, pass over ids that this history does not hold' },
  ...SELECTION_OPTIONS,
] as const;
type Options = OptionValues<typeof OPTIONS>;

export const command = defineCommand({
  args: ['[id]', '[kind]'],
  options: OPTIONS,
  examples: [
    'label',
    'label 3f9a1c2e keep-going',
    'label 3f9a1c2e --clear',
    'label --reply yes --week last',
    'label --export labels.jsonl',
    'label --import labels.jsonl',
  ],
  run,
});

const KINDS = REPLY_KINDS.join(', ');

async function run(id: string | undefined, kind: string | undefined, options: Options): Promise<void> {
  const jobs = Object.entries({ 'an id': id, '--export': options.export, '--import': options.import });
  const [first, second] = jobs.flatMap(([job, value]) => (value === undefined ? [] : job));
  if (second) throw new UsageError(`Give either ${first} or ${second}, not both.`);
  if (options.clear && (id === undefined || kind !== undefined)) {
    throw new UsageError('--clear takes an id and no kind: stopscore label ID --clear');
  }
  if (options.export !== undefined) return (await import('./files')).exportLabels(options.export, options);
  if (options.import !== undefined) return (await import('./files')).importLabels(options.import, options);
  if (id === undefined) return review(options);
  return labelOne(id, options.clear ? undefined : kindFrom(id, kind), options);
}

function kindFrom(id: string, name: string | undefined): ReplyKind {
  if (name === undefined) throw new UsageError(`Name the kind to give "${id}". Use one of: ${KINDS}.`);
  const kind = kindNamed(name);
  if (!kind) throw new UsageError(`"${name}" is not a kind. Use one of: ${KINDS}.`);
  return kind;
}

/** Without a kind, the label comes off. */
async function labelOne(id: string, kind: ReplyKind | undefined, options: Options): Promise<void> {
  const { store, sources } = await openHistory(options);
  const { promptId, stopId, kind: was, readAs } = findLabelable(store, sources, id);
  if (kind) saveLabels(store, [{ promptId, stopId, kind }]);
  else removeLabel(store, promptId);

  if (options.json) return printJson({ id: stopId ?? promptId, kind: kind ?? readAs, was, labelled: Boolean(kind) });
  const name = safeLine(stopId?.startsWith(id) ? `The reply to ${shortId(stopId)}` : `The prompt ${shortId(promptId)}`);
  print(
    kind ? `${name} is now labelled ${kind} (it was ${was}).` : `${name} has no label now, and is read as ${readAs}.`,
  );
}

async function review(options: Options): Promise<void> {
  if (!isInteractive() || !process.stdout.isTTY || options.json) {
    throw new UsageError(
      'Labelling one key a stop needs a terminal, and no --json. Use `stopscore label ID KIND` or --import.',
    );
  }
  const [{ LabelReview }, { reviewLabels }] = await Promise.all([import('../../labels/review'), import('./review')]);
  const history = await openHistory(options);
  const selection = await selectionFrom(history, options);
  const pass = new LabelReview(
    history.store,
    selection,
    options.reply ?? REPLY_KINDS,
    await loadPhrases(options.config),
  );
  if (!pass.current()) return note('No reply in this selection is left to label.');
  await reviewLabels(pass);
  const { labelled, corrected } = pass.tally();
  print(
    `\nSaved ${plural(labelled, 'label')}; ${corrected} changed the kind. Every figure follows them, old runs included.`,
  );
}
