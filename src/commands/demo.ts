import { join, relative } from 'node:path';
import { defineCommand, type OptionValues } from '../cli/command';
import { JSON_OPTION } from '../cli/options';
import { note } from '../cli/output';
import { findSandbox } from '../sandbox';
import { packagePath, userFolder } from '../shared/files';
import { run as replay } from './replay';

const OPTIONS = [
  { flags: '--db <file>', help: 'the database (default: one of its own, in your cache folder)' },
  JSON_OPTION,
] as const;
type Options = OptionValues<typeof OPTIONS>;

export const command = defineCommand({
  args: [],
  options: OPTIONS,
  run,
});

/** In the samples a hook goes live the week after, and leaves little to catch. */
const LAST_WEEK_WITHOUT_A_HOOK = '2026-W48';

async function run({ db, json }: Options): Promise<number> {
  const shipped = (path: string) => shortest(packagePath(path));
  note('A demo on invented transcripts, with a database of its own. Your history is not read.\n');
  const sandbox = findSandbox();
  // The hook is ours and only reads its input, so there is nothing to ask.
  if ('problem' in sandbox) note(`The example hook runs without a sandbox: ${sandbox.problem}\n`);
  return replay(shipped('examples/keep-going.sh'), {
    from: [shipped('sample-transcripts')],
    db: db ?? join(userFolder('cache'), 'demo.db'),
    week: LAST_WEEK_WITHOUT_A_HOOK,
    sandbox: !('problem' in sandbox),
    json,
    // Advice from invented replies is no reason to install anything.
    suggestion: { purpose: 'Now try the built-in hook on your own history', command: 'stopscore replay' },
  });
}

function shortest(path: string): string {
  const fromHere = relative('.', path);
  return fromHere.length < path.length ? fromHere : path;
}
