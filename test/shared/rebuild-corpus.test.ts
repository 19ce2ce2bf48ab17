import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readActivity } from '../../src/transcript/changes/read-activity';
import { readRecords } from '../../src/transcript/read-records';
import { ProjectPaths } from '../../src/workspace/paths';
import { toSteps } from '../../src/workspace/timeline/steps';
import { track } from '../../src/workspace/timeline/track';
import { Tracking } from '../../src/workspace/timeline/tracking';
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
    const tracking = new Tracking(NO_REPOSITORY, new ProjectPaths(root));
    const steps = toSteps(readActivity(path), tracking.paths).filter(isUsed);
    for (const [at, step] of steps.entries()) {
      const file = step.type === 'edit' && step.before !== undefined && (await tracking.follow(step.path));
      const rebuilt = file && tracking.ledger.current(file);
      if (rebuilt) checks.push({ name, file, equal: await tracking.isSame(rebuilt, { data: step.before }) });
      await track(tracking, steps, at, []);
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
