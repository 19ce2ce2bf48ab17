import { promptJson, promptListBlocks, promptTable } from '../../report/views/prompts';
import { listPrompts } from '../../store/prompts';
import type { PromptOccasion, ReplyKind } from '../../types';
import { openHistory } from '../history';
import { formatFrom, printResult, rowLimitFrom } from '../print-result';
import { noteEmptySelection, selectionFrom } from '../selection';
import type { FormatOptions, SelectionOptions } from '../spec';

interface Options extends SelectionOptions, FormatOptions {
  kind?: ReplyKind;
  follows?: (PromptOccasion | 'no-stop')[];

  limit?: number;
}

export async function run(options: Options): Promise<void> {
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
