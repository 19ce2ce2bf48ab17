import { listStopsToTune } from '../../analysis/tune/recent';
import { tuneList } from '../../analysis/tune/tune';
import { applyChanges } from '../../patterns/edit';
import { loadList, USUAL_LIST_FILE } from '../../patterns/load';
import { plural } from '../../report/format';
import type { Block } from '../../report/layout/document';
import { tuningBlocks } from '../../report/views/tuning';
import { openHistory } from '../history';
import { nextCommandFor } from '../next-command';
import { note } from '../output';
import { printResult } from '../print-result';
import { refuseToReplace, saveFile } from '../save-file';
import { noteEmptySelection, selectionFrom } from '../selection';
import type { SelectionOptions } from '../spec';

interface Options extends SelectionOptions {
  maxWrong?: number;
  write?: boolean;
}

export async function run(path: string | undefined, options: Options): Promise<void> {
  const file = path ?? USUAL_LIST_FILE;
  if (options.write && !path) refuseToReplace(file, `To tune that list, run \`stopscore tune ${file} --write\`.`);
  const history = await openHistory(options);
  const selection = await selectionFrom(history, options);
  const { stops, olderStops } = listStopsToTune(history.store, selection);
  if (stops.length === 0) noteEmptySelection(history, selection, 'answered stop');
  if (olderStops > 0) note(`Tuning on the newest stops, and leaving out ${plural(olderStops, 'older one')}.`);

  // Read after the ingest, which can take a while, so that --write does not undo an edit made meanwhile.
  const list = loadList(path);
  const tuning = tuneList(list, stops, options.maxWrong);
  const written = options.write && tuning.proposals.length > 0 ? file : null;
  if (written) saveFile(written, applyChanges(list, tuning.proposals));

  const replay = nextCommandFor(options)('replay', file, '--all');
  const closing: Block = written
    ? { steps: [{ purpose: `Wrote the changes to ${file}. Read its blocks before you install it`, command: replay }] }
    : { text: `Nothing was changed. Add --write to ${path ? 'apply these' : `save the tuned list as ${file}`}.` };
  await printResult(options, {
    json: () => ({ ...tuning, written }),
    blocks: () => [...tuningBlocks(tuning), ...(tuning.proposals.length > 0 ? [closing] : [])],
  });
}
