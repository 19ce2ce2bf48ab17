import type { StopQuery } from '../../analysis/stops/find-stops';
import { findRun } from '../../store/runs';
import { type Ending, NEEDLESS_KINDS, REPLY_KINDS, type ReplyKind, type Verdict } from '../../types';
import { openHistory } from '../history';
import { printStops } from '../print-stops';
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
  const history = await openHistory(options);
  const selection = await selectionFrom(history, options);
  const { contains, headless, sentBack, risky, release, fidelity, minimalTranscript, verdict, differsFrom, pattern } =
    options;
  const runNamed = (name?: string) => (name === undefined ? undefined : findRun(history.store, history.sources, name));
  const needsRun = [verdict, fidelity, minimalTranscript, differsFrom, pattern].some(Boolean);
  const run = runNamed(options.run ?? (needsRun ? 'last' : undefined));
  const query: StopQuery = {
    ...{ contains, headless, sentBack, risky, release, fidelity, minimalTranscript },
    run: run?.id,
    differsFrom: runNamed(differsFrom)?.id,
    pattern: run && pattern ? { run, name: pattern } : undefined,
    verdicts: verdict,
    replies: options.reply?.flatMap(kindsOf),
    endings: options.ending,
    sessionPrefix: options.session,
  };
  const matches = await printStops(history.store, selection, query, options);
  if (matches === 0) noteEmptySelection(history, selection);
}

function kindsOf(choice: ReplyChoice): readonly (ReplyKind | 'none')[] {
  if (choice === 'needless') return NEEDLESS_KINDS;
  return choice === 'any' ? REPLY_KINDS : [choice];
}
