import { createRequire } from 'node:module';
import type Database from 'better-sqlite3';
import { messageOf, UserError } from '../shared/errors';

/**
 * The package depends on two releases of better-sqlite3. 13 has its binaries in the package, but crashes on a Node
 * without Node-API 10, such as Node 20. 12 runs there, but needs its install script, which npm 12 does not run.
 */
const DRIVERS = Number(process.versions.napi) >= 10 ? ['better-sqlite3-13', 'better-sqlite3'] : ['better-sqlite3'];

/** The first driver that works on this Node. */
export function loadDriver(): typeof Database {
  let failure: unknown;
  for (const name of DRIVERS) {
    try {
      const driver: typeof Database = createRequire(__filename)(name);
      // The binary is loaded only when the first database opens.
      new driver(':memory:').close();
      return driver;
    } catch (error) {
      failure = error;
    }
  }
  const remedy =
    DRIVERS.length > 1
      ? 'Install stopscore again with this Node, without --omit=optional.'
      : 'Install stopscore again with this Node, without --ignore-scripts, or with Node 22.14 or later.';
  throw new UserError(
    `Cannot load the SQLite driver on Node ${process.versions.node}: ${causeOf(failure)} ${remedy} Your database is unchanged.`,
    { cause: failure },
  );
}

function causeOf(error: unknown): string {
  const message = messageOf(error);
  if (message.includes('NODE_MODULE_VERSION')) return 'it was built for another release of Node.';
  if (message.includes('Could not locate the bindings file')) return 'its install script did not run.';
  return `${message.split('\n')[0]?.replace(/\.$/, '')}.`;
}
