import { sep } from 'node:path';
import { defineCommand, type OptionValues } from '../cli/command';
import { type History, ingestFor, openDatabase } from '../cli/history';
import { SELECTION_OPTIONS, YES_OPTION } from '../cli/options';
import { confirm, note, print, printJson } from '../cli/output';
import { describeUnknownProject, projectsNamed, selectionFrom } from '../cli/selection';
import { NoTranscripts } from '../ingest/ingest';
import { plural } from '../render/format';
import { safeText } from '../render/safe-text';
import { UsageError } from '../shared/errors';
import { type Forgettable, findForgettable, forget } from '../store/forget';
import { listProjects } from '../store/stops';

const OPTIONS = [
  {
    flags: '--project <path>',
    help: 'a path or a whole folder name, with the folders inside it; repeatable',
    repeatable: true,
  },
  YES_OPTION,
  ...SELECTION_OPTIONS.filter((option) => option.flags !== '--project <text>'),
] as const;
type Options = OptionValues<typeof OPTIONS>;

export const command = defineCommand({
  args: [],
  details: 'Without --from, it deletes from every source in the database.',
  options: OPTIONS,
  examples: ['forget --project secret-client', 'forget --project .', 'forget --until 2026-06-30', 'forget --all'],
  run,
});

async function run({ project, ...options }: Options): Promise<void> {
  const { model, since, until, week, all } = options;
  if (![project, model, since, until, week, all].some(Boolean)) {
    throw new UsageError('Say what to forget: --project, --since, --until, --week or --all.');
  }
  // As when a script's variable is unset. Passing over it would delete more than was meant.
  if ([...(project ?? []), model].some((value) => value?.trim() === '')) {
    throw new UsageError('--project and --model cannot be empty. Nothing was deleted.');
  }
  const history = await openWholeHistory(options);
  const projects = project?.flatMap((typed) => findProjects(history, typed));
  const found = findForgettable(history.store, await selectionFrom(history, options), projects);
  const counts = { stops: found.stops.length, prompts: found.prompts.length };
  const isEmpty = counts.stops + counts.prompts === 0;

  if (!isEmpty) {
    const backups = found.backups.length > 0 ? `, and ${plural(found.backups.length, 'backup')} of the database` : '';
    const question = `${describe(found)}\nDelete them for good, with their labels and verdicts${backups}?`;
    if (!options.yes) await confirm(question, '--yes');
    forget(history.store, found);
  }
  if (options.json) printJson(counts);
  else if (isEmpty) print('Nothing stored matches.');
  else print(safeText(`Forgot ${describe(found)}\nTranscripts and reports on disk are as they were.`));
}

/** What is on disk is read first, or the next command would store what the user meant to forget. */
async function openWholeHistory(options: Options): Promise<History> {
  const store = await openDatabase(options);
  if (options.from) return { store, sources: (await ingestFor(store, options)).sources };
  await ingestFor(store, options).catch((error) => {
    if (!(error instanceof NoTranscripts)) throw error;
  });
  return { store, sources: [sep] };
}

function findProjects({ store, sources }: History, typed: string): string[] {
  const all = listProjects(store, sources);
  const projects = projectsNamed(typed, all);
  if (projects.length === 0) note(describeUnknownProject(typed, all));
  return projects;
}

function describe({ stops, prompts, projects }: Forgettable): string {
  const what = `${plural(stops.length, 'stop')} and ${plural(prompts.length, 'prompt')}`;
  return [`${what} of ${plural(projects.length, 'project')}:`, ...projects.map((path) => `  ${path}`)].join('\n');
}
