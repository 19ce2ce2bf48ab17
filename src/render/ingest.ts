import type { IngestSummary } from '../analysis/ingest-summary';
import type { Ingested } from '../shared/history';
import { formatCount, plural } from './format';
import { safeText } from './safe-text';

const MAX_LISTED = 50;

export function describeIngest(summary: IngestSummary): string {
  const { files, damage } = summary;
  const facts = [
    `Read ${plural(files.read, 'new or changed file')} (${(summary.bytesRead / 1e6).toFixed(1)} MB) of ${formatCount(files.found)}.`,
    files.skipped > 0 && `Skipped ${plural(files.skipped, 'subagent file')}: no Stop hook fires there.`,
    files.gone > 0 && `Kept the stops of ${plural(files.gone, 'file')} no longer on disk.`,
    damage.length === 0 ? 'No damaged lines.' : `${plural(damage.length, 'damaged line')}; the rest was read:`,
  ];
  const places = damage.slice(0, MAX_LISTED).map(({ file, line, cause }) => `${file}:${line}: ${cause}`);
  if (damage.length > MAX_LISTED)
    places.push(`and ${formatCount(damage.length - MAX_LISTED)} more, which --json lists`);
  // Not wrapped, so that a path can be copied or clicked.
  const lines = [
    `${plural(summary.stops, 'stop')} and ${plural(summary.prompts, 'prompt')} from ${summary.sources.join(' and ')}`,
    `are stored in ${summary.database}`,
    '',
    ...facts.filter((fact) => fact !== false),
    ...places.map((place) => `  ${place}`),
  ];
  return safeText(lines.join('\n'));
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
