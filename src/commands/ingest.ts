import { summarizeIngest } from '../analysis/ingest-summary';
import { defineCommand } from '../cli/command';
import { ingestFor } from '../cli/history';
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
  const { store, ingested } = await ingestFor(options);
  const summary = summarizeIngest(store, ingested);
  if (options.json) printJson(summary);
  else print(describeIngest(summary));
}
