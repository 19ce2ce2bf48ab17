import { findLabelable } from '../../analysis/labels/label-target';
import { kindNamed } from '../../classify/kind-name';
import { UsageError } from '../../errors';
import { plural, shortId } from '../../report/format';
import { safeLine } from '../../report/safe-text';
import { removeLabel, saveLabels } from '../../store/labels';
import { REPLY_KINDS, type ReplyKind } from '../../types';
import { loadPhrases } from '../config';
import { openHistory } from '../history';
import { isInteractive, note, print, printJson } from '../output';
import { selectionFrom } from '../selection';
import type { SelectionOptions } from '../spec';

interface Options extends SelectionOptions {
  clear?: boolean;
  reply?: ReplyKind[];
  export?: string | true;
  import?: string;
  skipUnknown?: boolean;
}

const KINDS = REPLY_KINDS.join(', ');

export async function run(id: string | undefined, kind: string | undefined, options: Options): Promise<void> {
  const jobs = Object.entries({ 'an id': id, '--export': options.export, '--import': options.import });
  const [first, second] = jobs.flatMap(([job, value]) => (value === undefined ? [] : job));
  if (second) throw new UsageError(`Give either ${first} or ${second}, not both.`);
  if (options.clear && (id === undefined || kind !== undefined)) {
    throw new UsageError('--clear takes an id and no kind: stopscore label ID --clear');
  }
  if (options.export !== undefined) return (await import('../label-files')).exportLabels(options.export, options);
  if (options.import !== undefined) return (await import('../label-files')).importLabels(options.import, options);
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
  const [{ LabelReview }, { reviewLabels }] = await Promise.all([
    import('../../analysis/labels/label-review'),
    import('../review-labels'),
  ]);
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
