import { defineCommand, type OptionValues } from '../cli/command';
import { openHistory } from '../cli/history';
import { SELECTION_OPTIONS, YES_OPTION } from '../cli/options';
import { confirm, print, printJson } from '../cli/output';
import { selectionFrom } from '../cli/selection';
import { plural } from '../render/format';
import { UsageError } from '../shared/errors';
import { findForgettable, forget } from '../store/forget';
import { withoutText } from '../transcript/read-transcript';

const OPTIONS = [...SELECTION_OPTIONS, YES_OPTION] as const;
type Options = OptionValues<typeof OPTIONS>;

export const command = defineCommand({
  args: [],
  options: OPTIONS,
  examples: ['forget --project secret-client', 'forget --until 2026-06-30', 'forget --all'],
  run,
});

async function run(options: Options): Promise<void> {
  const { project, model, since, until, week, all } = options;
  if (![project, model, since, until, week, all].some(Boolean)) {
    throw new UsageError('Say what to forget: --project, --since, --until, --week or --all.');
  }
  const history = await openHistory(options);
  const found = findForgettable(history.store, await selectionFrom(history, options, 'all'));
  const counts = { stops: found.stops.length, prompts: found.prompts.length };
  const what = `${plural(counts.stops, 'stop')} and ${plural(counts.prompts, 'prompt')}`;
  const isEmpty = counts.stops + counts.prompts === 0;

  if (!isEmpty) {
    const backups = found.backups.length > 0 ? `, and ${plural(found.backups.length, 'backup')} of the database` : '';
    if (!options.yes) await confirm(`Delete ${what} for good, with their labels and verdicts${backups}?`, '--yes');
    forget(history.store, found, withoutText);
  }
  if (options.json) printJson(counts);
  else print(isEmpty ? 'Nothing stored matches.' : `Forgot ${what}. Transcripts and reports on disk are as they were.`);
}
