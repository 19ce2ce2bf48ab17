import { summarizeIngest } from '../analysis/ingest-summary';
import { defineCommand } from '../cli/command';
import { findRetentionWarning, ingestFor, openDatabase } from '../cli/history';
import { SOURCE_OPTIONS, type SourceOptions } from '../cli/options';
import { print, printJson } from '../cli/output';
import { describeIngest } from '../render/ingest';

export const command = defineCommand({
  args: [],
  options: SOURCE_OPTIONS,
  examples: ['ingest', 'ingest --from ~/.claude --from /mnt/laptop/.claude'],
  run,
});

async function run(options: SourceOptions): Promise<void> {
  const store = await openDatabase(options);
  const summary = summarizeIngest(store, await ingestFor(store, options));
  if (options.json) return printJson(summary);
  print(describeIngest(summary));
  const warning = findRetentionWarning(summary.sources);
  if (warning) print(`\n${warning}`);
}
