import { ingest } from '../../src/ingest/ingest';
import { openStore } from '../../src/store/database';
import { listDamage } from '../../src/store/files';
import { listPrompts } from '../../src/store/prompts';
import { listLiveTraces, listStops, locateStops } from '../../src/store/stops';
import { createUser } from './cli';

/** Ingests in this process, into a new database unless one is named, and gives all that is then stored. */
export async function ingestInto(source, database = createUser().path('history.db'), options = {}) {
  const store = openStore(database);
  try {
    store.pragma('synchronous = OFF');
    const { sources } = await ingest(store, [source], options);
    const stops = listStops(store, { sources });
    return {
      stops,
      prompts: listPrompts(store, { sources }),
      traces: listLiveTraces(store, { sources }),
      locations: locateStops(
        store,
        sources,
        stops.map(({ id }) => id),
      ),
      damage: listDamage(store, sources),
    };
  } finally {
    store.close();
  }
}
