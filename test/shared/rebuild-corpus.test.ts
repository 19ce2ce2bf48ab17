import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readFileEvents } from '../../src/transcript/changes/read-events';
import { readRecords } from '../../src/transcript/read-records';
import { ProjectPaths } from '../../src/workspace/paths';
import { toTimelineEvents } from '../../src/workspace/timeline/events';
import { track } from '../../src/workspace/timeline/track-files';
import { Tracker } from '../../src/workspace/timeline/tracker';
import { corpus } from './material';

/** The corpus comes without its repositories, so a file is known only once its session has shown or written it. */
const NO_REPOSITORY = { tree: async () => new Map(), isIgnored: async () => false, untouchedSince: () => undefined };

/** Holds the rebuilt file against each `originalFile`, before the rebuild has seen that record. */
async function compare(isUsed) {
  const folder = join(corpus(), 'projects');
  const checks = [];
  for (const name of readdirSync(folder, { recursive: true }).filter((each) => each.endsWith('.jsonl'))) {
    const path = join(folder, name);
    const root = Array.from(readRecords(path), ({ record }) => record.cwd).find(Boolean);
    if (!root?.startsWith('/')) continue;
    const tracker = new Tracker(NO_REPOSITORY, new ProjectPaths(root));
    const events = toTimelineEvents(readFileEvents(path), tracker.paths).filter(isUsed);
    for (const [at, event] of events.entries()) {
      const file = event.type === 'edit' && event.before !== undefined && (await tracker.follow(event.path));
      const rebuilt = file && tracker.history.current(file);
      if (rebuilt) checks.push({ name, file, equal: await tracker.isSame(rebuilt, { data: event.before }) });
      await track(tracker, events, at, []);
    }
  }
  return checks;
}

test.each([
  ['edits alone', ({ type }) => type === 'edit', 0.9],
  ['edits, reads and shell commands', () => true, 0.93],
])('from %s, a rebuilt file mostly equals the next originalFile for it', async (evidence, isUsed, least) => {
  const checks = await compare(isUsed);
  const equal = checks.filter((check) => check.equal).length;
  console.log(`${evidence}: ${equal} of ${checks.length} (${((100 * equal) / checks.length).toFixed(1)}%)`);
  expect(checks.length).toBeGreaterThan(1000);
  expect(equal / checks.length).toBeGreaterThan(least);
});
