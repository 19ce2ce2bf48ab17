import { execFileSync } from 'node:child_process';

/** The tests run the built CLI, so they start from a fresh build. */
export function setup() {
  execFileSync(process.execPath, ['scripts/build.mjs'], { stdio: 'inherit' });
}
