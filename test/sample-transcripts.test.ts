import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { createUser, ROOT } from './support/cli';
import { ingestInto } from './support/history';

const SAMPLES = `${ROOT}/sample-transcripts`;

test('the samples are undamaged, and hold old and new releases and each occasion for a prompt', async () => {
  const { stops, prompts, damage } = await ingestInto(SAMPLES);
  expect(damage).toEqual([]);
  expect(new Set(stops.map(({ version }) => version))).toEqual(new Set(['1.0.128', '2.0.77', '2.1.358']));
  expect([...new Set(prompts.map(({ follows }) => follows))]).toEqual(
    expect.arrayContaining(['start', 'stop', 'queued', 'error', 'interrupt']),
  );
});

test('the hook that goes live in the samples helps by more than chance', async () => {
  const { weeks, split } = await createUser().json(['scoreboard', '--from', SAMPLES, '--split', '2026-11-30']);
  expect(weeks).toHaveLength(8);
  expect(split.changes.needless.direction).toBe('down');
});

test('the samples are what the generator writes', () => {
  const { home } = createUser();
  execFileSync(process.execPath, ['--import', 'tsx', 'scripts/samples/generate.mjs', home], { cwd: ROOT });
  const diff = () => execFileSync('diff', ['-rq', `${SAMPLES}/projects`, `${home}/projects`]);
  expect(diff).not.toThrow();
});
