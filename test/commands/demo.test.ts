import { existsSync, mkdirSync, symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { findProgram } from '../../src/shared/files';
import { createUser } from '../support/cli';

test('the demo works with no history, no sandbox and no jq, and keeps out of the real database', async () => {
  const user = createUser();
  mkdirSync(user.path('bin'));
  for (const tool of ['sh', 'cat', 'sed', 'grep']) symlinkSync(findProgram(tool), user.path('bin', tool));

  const score = await user.json(['demo'], { env: { PATH: user.path('bin') } });
  expect(score.verdicts).toMatchObject({ error: 0, skipped: 0 });
  expect(score.caught).toBeGreaterThan(score.wrongBlocks);
  expect(existsSync(user.env.STOPSCORE_DB)).toBe(false);
});

test('the demo ends by pointing to the real history, and never to an install', async () => {
  const { stdout } = await createUser().run(['demo']);
  expect(stdout).toMatch(/saved you a reply.*\n {2}stopscore replay\n$/s);
});
