// Each `*.entry.ts` under src becomes one file in dist: `src/ingest/worker.entry.ts` gives `dist/worker.js`.
import { chmodSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build } from 'esbuild';

const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
const entries = readdirSync('src', { recursive: true }).filter((file) => file.endsWith('.entry.ts'));

await Promise.all(entries.map(buildEntry));
chmodSync('dist/cli.js', 0o755);

function buildEntry(file) {
  const name = basename(file, '.entry.ts');
  const platform =
    name === 'page'
      ? { platform: 'browser', format: 'iife', minify: true }
      : { platform: 'node', format: 'cjs', target: 'node20', external: Object.keys(dependencies) };
  return build({
    entryPoints: [join('src', file)],
    outfile: `dist/${name}.js`,
    bundle: true,
    // `import()` becomes a lazy `require`, which spares every start the ES module loader.
    supported: { 'dynamic-import': false },
    loader: { '.css': 'text', '.html': 'text' },
    logLevel: 'warning',
    ...platform,
  });
}
