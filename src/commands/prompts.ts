import { defineCommand, type OptionValues } from '../cli/command';
import { openHistory } from '../cli/history';
import { LIST_OPTIONS } from '../cli/options';
import { formatFrom, printResult, rowLimitFrom } from '../cli/print-result';
import { noteEmptySelection, selectionFrom } from '../cli/selection';
import { formatTime, projectNames } from '../render/format';
import type { Block } from '../render/layout/document';
import type { Table } from '../render/layout/table';
import { countBlock, PREDECESSOR_NAMES } from '../render/stops';
import { type Prompt, REPLY_KINDS } from '../shared/history';
import { listPrompts } from '../store/prompts';

const OPTIONS = [
  { flags: '--kind <kind>', help: 'by what the prompt does', choices: REPLY_KINDS },
  {
    flags: '--follows <events>',
    help: 'by what came before it (no-stop is all but stop)',
    choices: ['stop', 'error', 'interrupt', 'stall', 'queued', 'start', 'no-stop'],
    repeatable: true,
  },
  ...LIST_OPTIONS,
] as const;
type Options = OptionValues<typeof OPTIONS>;

export const command = defineCommand({
  args: [],
  options: OPTIONS,
  examples: ['prompts --kind keep-going --week last', 'prompts --kind keep-going --follows no-stop'],
  run,
});

async function run(options: Options): Promise<void> {
  const history = await openHistory(options);
  const selection = await selectionFrom(history, options);
  const matches = listPrompts(history.store, selection, options.kind).filter(
    ({ follows }) =>
      options.follows?.some((choice) => (choice === 'no-stop' ? follows !== 'stop' : follows === choice)) ?? true,
  );
  const prompts = matches.slice(-(rowLimitFrom(options) ?? Infinity));
  if (matches.length === 0) noteEmptySelection(history, selection, 'prompt');
  await printResult(options, {
    jsonLines: () => prompts.map(promptJson),
    blocks: () =>
      formatFrom(options) === 'table' ? promptListBlocks(prompts, matches.length) : [{ table: promptTable(prompts) }],
  });
}

/** One line of `prompts --json`. */
function promptJson({ time, ...prompt }: Prompt) {
  return { ...prompt, timestamp: new Date(time).toISOString() };
}

/** A reply goes by the id of its stop, which is the one that `show` and `label` take. */
function promptListBlocks(prompts: Prompt[], matches: number): Block[] {
  if (matches === 0) return [];
  const names = projectNames(prompts.map(({ project }) => project));
  const exchanges = prompts.map(({ stopId, time, project, follows, kind, text }) => ({
    id: stopId ?? 'no stop',
    facts: [formatTime(time), names.get(project), PREDECESSOR_NAMES[follows]].join(' · '),
    reply: { kind, text },
  }));
  return [{ exchanges }, countBlock(prompts.length, matches, 'prompt')];
}

function promptTable(prompts: Prompt[]): Table {
  return {
    columns: ['id', 'sessionId', 'timestamp', 'project', 'follows', 'stopId', 'kind', 'text'].map((title) => ({
      title,
    })),
    rows: prompts.map(({ id, sessionId, time, project, follows, stopId, kind, text }) => [
      id,
      sessionId,
      new Date(time).toISOString(),
      project,
      follows,
      stopId ?? '',
      kind,
      text,
    ]),
  };
}
