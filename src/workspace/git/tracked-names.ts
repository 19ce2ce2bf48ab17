import { runGit, splitOutput } from './checkout';

const RECENT_COMMITS = 200;

/** The entries of a folder that git tracks today, or that a recent commit on any branch added or deleted. */
export async function trackedNames(folder: string): Promise<string[]> {
  const log = ['log', '--all', '--reflog', `-${RECENT_COMMITS}`, '--no-show-signature', '--format='];
  const listings = [
    ['ls-tree', '--name-only', '-z', 'HEAD'],
    [...log, '--diff-filter=AD', '--no-renames', '--relative', '--name-only', '-z'],
  ].map((args) => runGit(args, { cwd: folder }).catch(() => ''));
  const paths = (await Promise.all(listings)).flatMap((listing) => splitOutput(listing, '\0'));
  return [...new Set(paths.map((path) => path.split('/', 1).join()))];
}
