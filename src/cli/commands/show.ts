import { detailOf, transcriptPathOf } from '../../analysis/stops/stop-detail';
import { payloadText } from '../../hooks/payload';
import { safeJson } from '../../report/safe-text';
import { stopDetailBlocks, stopDetailJson } from '../../report/views/stop-detail';
import { findRun } from '../../store/runs';
import { findStop } from '../../store/stops';
import { loadPhrases } from '../config';
import { openHistory } from '../history';
import { nextCommandFor } from '../next-command';
import { print } from '../output';
import { printResult } from '../print-result';
import { useTimezone } from '../selection';
import type { SelectionOptions } from '../spec';

interface Options extends SelectionOptions {
  run?: string;
  payload?: boolean;
}

export async function run(id: string, options: Options): Promise<void> {
  useTimezone(options);
  const { store, sources } = await openHistory(options);
  const stop = findStop(store, sources, id);
  if (options.payload) {
    const transcriptPath = transcriptPathOf(store, sources, stop.id) ?? '';
    return print(safeJson(payloadText(stop, { transcriptPath }).trimEnd()));
  }
  const named = options.run === undefined ? undefined : findRun(store, sources, options.run);
  const detail = await detailOf(store, sources, stop, await loadPhrases(options.config), named);
  await printResult(options, {
    json: () => stopDetailJson(detail),
    blocks: () => stopDetailBlocks(detail, nextCommandFor(options)),
  });
}
