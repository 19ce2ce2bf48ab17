import type { Checkout } from './checkout';
import { readReflog } from './reflog';
import { splitOutput } from './run-git';

/** Gives the branches and tags as they stood at a time, since gates compare against such as `origin/main`. */
export async function readRefHistory(checkout: Checkout): Promise<(time: number) => Map<string, string>> {
  const format = '--format=%(refname) %(objectname) %(creatordate:unix)';
  const listing = await checkout
    .ask(['for-each-ref', format, 'refs/heads', 'refs/remotes', 'refs/tags'])
    .catch(() => '');
  const refs = splitOutput(listing).map((line) => {
    const [name = '', today = '', seconds] = line.split(' ');
    return { name, today, made: Number(seconds) * 1000, log: readReflog(checkout.commonFolder, name) };
  });

  return (time) => {
    const values = new Map<string, string>();
    for (const { name, today, made, log } of refs) {
      const unlogged = log[0] ? log[0].previous : today;
      const value = log.findLast(({ earliest }) => earliest <= time)?.commit ?? unlogged;
      if (value && !(name.startsWith('refs/tags/') && made > time)) values.set(name, value);
    }
    return values;
  };
}
