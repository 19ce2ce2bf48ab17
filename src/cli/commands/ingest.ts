import { summarizeIngest } from '../../analysis/ingest-summary';
import { describeIngest } from '../../report/views/ingest';
import { ingestFor } from '../history';
import { print, printJson } from '../output';
import type { SourceOptions } from '../spec';

export async function run(options: SourceOptions): Promise<void> {
  const { store, ingested } = await ingestFor(options);
  const summary = summarizeIngest(store, ingested);
  if (options.json) printJson(summary);
  else print(describeIngest(summary));
}
