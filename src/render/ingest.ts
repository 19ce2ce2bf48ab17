import type { IngestSummary } from '../analysis/ingest-summary';
import type { Ingested } from '../shared/history';
import { formatCount, plural } from './format';
import { safeText } from './safe-text';

const MAX_LISTED = 50;

/** It is not wrapped, so that a path can be copied or clicked. */
export function describeIngest(summary: IngestSummary): string {
  const { files, damage, otherSources } = summary;
  const megabytes = (summary.bytesRead / 1e6).toFixed(1);
  const lines = [
    `${plural(summary.stops, 'stop')} and ${plural(summary.prompts, 'prompt')} from ${summary.sources.join(' and ')}`,
    `are stored in ${summary.database}`,
    '',
    `Read ${plural(files.read, 'new or changed file')} (${megabytes} MB) of ${formatCount(files.found)}.`,
    files.skipped > 0 && `Skipped ${plural(files.skipped, 'subagent file')}: no Stop hook fires there.`,
    files.gone > 0 && `Kept the stops of ${plural(files.gone, 'file')} no longer on disk.`,
    damage.length === 0 ? 'No damaged lines.' : `${plural(damage.length, 'damaged line')}; the rest was read:`,
    ...indentedList(damage.map(({ file, line, cause }) => `${file}:${line}: ${cause}`)),
    otherSources.length > 0 && '\nThe database also holds stops from other folders. Name one with --from to see them:',
    ...indentedList(otherSources.map(({ path, stops }) => `${path} (${plural(stops, 'stop')})`)),
  ];
  return safeText(lines.filter((line) => line !== false).join('\n'));
}

function indentedList(items: string[]): string[] {
  const rest =
    items.length > MAX_LISTED ? [`and ${formatCount(items.length - MAX_LISTED)} more, which --json lists`] : [];
  return [...items.slice(0, MAX_LISTED), ...rest].map((item) => `  ${item}`);
}

/** What every command must say, since its figures may be incomplete. */
export function ingestWarnings({ unreadable, unknownReleases }: Ingested): string[] {
  return [
    ...unreadable.map(({ path, cause }) => `Cannot read ${path}: ${cause}. It is left out of the figures.`),
    ...unknownReleases.map(
      (release) =>
        `No stop could be found in the sessions of Claude Code ${release}, which is newer than this stopscore knows. ` +
        'Its format may have changed: upgrade stopscore before you trust these figures.',
    ),
  ];
}

export function retentionWarning(days: number): string {
  return (
    `Claude Code deletes transcripts after ${plural(days, 'day')}. stopscore keeps what it has read.\n` +
    'To have it read every session in time: stopscore install --keep-history'
  );
}
