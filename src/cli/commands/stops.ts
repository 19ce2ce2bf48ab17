import { findStops, type StopQuery } from '../../analysis/stops/find-stops';
import { stopJson, stopListBlocks, stopTable } from '../../report/views/stops';
import { findRun } from '../../store/runs';
import { type Ending, NEEDLESS_KINDS, REPLY_KINDS, type ReplyKind, type Verdict } from '../../types';
import { type History, openHistory } from '../history';
import { nextCommandFor } from '../next-command';
import { formatFrom, printResult, rowLimitFrom } from '../print-result';
import { noteEmptySelection, selectionFrom } from '../selection';
import type { FormatOptions, SelectionOptions } from '../spec';

type ReplyChoice = ReplyKind | 'none' | 'needless' | 'any';

interface Options
  extends SelectionOptions,
    FormatOptions,
    Pick<StopQuery, 'contains' | 'headless' | 'sentBack' | 'risky' | 'release' | 'fidelity' | 'minimalTranscript'> {
  run?: string;
  verdict?: Verdict[];
  reply?: ReplyChoice[];
  ending?: Ending[];
  session?: string;
  differsFrom?: string;
  pattern?: string;
  limit?: number;
}

export async function run(options: Options): Promise<void> {
  const format = formatFrom(options);
  const history = await openHistory(options);
  const selection = await selectionFrom(history, options);
  const query = queryFrom(history, options);
  const { stops, matches } = await findStops(history.store, selection, query, rowLimitFrom(options));
  const table = () => stopTable(stops, { judged: query.run !== undefined, whole: format === 'csv' });
  await printResult(options, {
    jsonLines: () => stops.map(stopJson),
    blocks: () => (format === 'table' ? stopListBlocks(stops, matches, nextCommandFor(options)) : [{ table: table() }]),
  });
  if (matches === 0) noteEmptySelection(history, selection);
}

function queryFrom({ store, sources }: History, options: Options): StopQuery {
  const { contains, headless, sentBack, risky, release, fidelity, minimalTranscript, verdict, differsFrom, pattern } =
    options;
  const runNamed = (name?: string) => (name === undefined ? undefined : findRun(store, sources, name));
  const needsRun = [verdict, fidelity, minimalTranscript, differsFrom, pattern].some(Boolean);
  const run = runNamed(options.run ?? (needsRun ? 'last' : undefined));
  return {
    ...{ contains, headless, sentBack, risky, release, fidelity, minimalTranscript },
    run: run?.id,
    differsFrom: runNamed(differsFrom)?.id,
    pattern: run && pattern ? { run, name: pattern } : undefined,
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
