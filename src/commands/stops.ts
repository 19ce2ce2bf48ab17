import { findStops, type ListedStop, type StopQuery } from '../analysis/find-stops';
import { defineCommand, type OptionValues } from '../cli/command';
import { type History, openHistory } from '../cli/history';
import { nextCommandFor } from '../cli/next-command';
import { LIST_OPTIONS } from '../cli/options';
import { formatFrom, printResult, rowLimitFrom } from '../cli/print-result';
import { noteEmptySelection, selectionFrom } from '../cli/selection';
import { stopJson, stopListBlocks, stopTable } from '../render/stops';
import { ENDINGS, NEEDLESS_KINDS, REPLY_KINDS, type ReplyKind } from '../shared/history';
import { VERDICTS } from '../shared/runs';
import { findRun } from '../store/runs';

const OPTIONS = [
  {
    flags: '--reply <kinds>',
    help: 'by your reply (needless is keep-going and yes)',
    choices: [...REPLY_KINDS, 'none', 'needless', 'any'],
    repeatable: true,
  },
  { flags: '--ending <endings>', help: 'by how the message ends', choices: ENDINGS, repeatable: true },
  { flags: '--run <run>', help: 'only the stops of this run (a number, or last), with its verdicts' },
  { flags: '--verdict <verdicts>', help: "by the run's verdict", choices: VERDICTS, repeatable: true },
  { flags: '--differs-from <run>', help: 'only where this other run gave the opposite verdict' },
  {
    flags: '--fidelity <fidelity>',
    help: "by how far the run's verdict can be trusted",
    choices: ['exact', 'doubtful'],
  },
  { flags: '--pattern <text>', help: "only where this pattern or family of the run's list matched" },
  { flags: '--minimal-transcript', help: 'only where the run had to rebuild a deleted transcript' },
  { flags: '--risky', help: 'only where the next step needs your approval, such as a merge, a deploy or a deletion' },
  { flags: '--contains <text>', help: 'only where the message or the reply contains this' },
  { flags: '--session <id>', help: 'only this session; the start of its id will do' },
  { flags: '--release <version>', help: 'only this release of Claude Code' },
  { flags: '--headless', help: 'only those of headless sessions' },
  { flags: '--no-headless', help: 'only those of interactive sessions, as on the scoreboard' },
  { flags: '--sent-back', help: 'only those that a live hook sent back to work' },
  { flags: '--no-sent-back', help: 'only those that no live hook sent back' },
  ...LIST_OPTIONS,
] as const;
type Options = OptionValues<typeof OPTIONS>;

export const command = defineCommand({
  args: [],
  options: OPTIONS,
  examples: [
    'stops --reply needless --week last',
    'stops --run last --verdict block --reply no,correction',
    'stops --ending offer,question --format csv',
  ],
  run,
});

type ReplyChoice = ReplyKind | 'none' | 'needless' | 'any';

async function run(options: Options): Promise<void> {
  const format = formatFrom(options);
  const history = await openHistory(options);
  const selection = await selectionFrom(history, options);
  const query = queryFrom(history, options);
  const { batches, matches } = findStops(history.store, selection, query, rowLimitFrom(options));
  const tableOf = (stops: ListedStop[]) =>
    stopTable(stops, { withVerdicts: query.run !== undefined, whole: format === 'csv' });
  await printResult(options, {
    *jsonLines() {
      for (const stops of batches) yield* stops.map(stopJson);
    },
    *data() {
      for (const stops of matches > 0 ? batches : [[]]) yield tableOf(stops);
    },
    blocks() {
      const stops = [...batches].flat();
      return format === 'table' ? stopListBlocks(stops, matches, nextCommandFor(options)) : [{ table: tableOf(stops) }];
    },
  });
  if (matches === 0) noteEmptySelection(history, selection);
}

function queryFrom({ store, sources }: History, options: Options): StopQuery {
  const { contains, headless, sentBack, risky, release, fidelity, minimalTranscript, verdict, differsFrom, pattern } =
    options;
  const runNamed = (name?: string) => (name === undefined ? undefined : findRun(store, sources, name));
  const needsRun = [verdict, fidelity, minimalTranscript, differsFrom, pattern].some(Boolean);
  return {
    ...{ contains, headless, sentBack, risky, release, fidelity, minimalTranscript, pattern },
    run: runNamed(options.run ?? (needsRun ? 'last' : undefined)),
    differsFrom: runNamed(differsFrom)?.id,
    verdicts: verdict,
    replies: options.reply?.flatMap(kindsOf),
    endings: options.ending,
    sessionPrefix: options.session,
  };
}

function kindsOf(choice: ReplyChoice): readonly (ReplyKind | 'none')[] {
  if (choice === 'needless') return NEEDLESS_KINDS;
  return choice === 'any' ? REPLY_KINDS : [choice];
}
