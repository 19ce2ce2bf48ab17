// Each `*.entry.ts` under src becomes one file in dist: `src/ingest/worker.entry.ts` gives `dist/worker.js`.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { chmodSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build } from 'esbuild';

const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
/** Nearly every start needs these, and each file that Node has to find costs more than its code does. */
const INLINED = ['commander', 'env-paths', 'picocolors', 'string-width'];
const external = Object.keys(dependencies).filter((name) => !INLINED.includes(name));
const entries = readdirSync('src', { recursive: true }).filter((file) => file.endsWith('.entry.ts'));
const readerHash = hashFiles(['src/classify', 'data/reader', 'scripts/reader']);
const define = {
  READER_HASH: JSON.stringify(readerHash),
  TRANSCRIPT_HASH: JSON.stringify(hashFiles(['src/transcript'])),
};
/** Only the exported hook must be one file. The other bundles share this table, and so start sooner. */
const sharedLexicon = {
  name: 'shared-lexicon',
  setup: (bundler) =>
    bundler.onResolve({ filter: /risk-lexicon\.json$/ }, () => ({
      path: './reader/risk-lexicon.json',
      external: true,
    })),
};

await compileReader();
await Promise.all(entries.map(buildEntry));
chmodSync('dist/cli.js', 0o755);
execFileSync(process.execPath, ['dist/read-built-in.js'], { stdio: 'inherit' });

/** Turns data/reader into the tables of dist/reader, unless they are up to date. */
async function compileReader() {
  const stamp = 'dist/reader/version';
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === readerHash) return;
  const tsx = await import('tsx/cjs/api');
  tsx.require('./reader/compile.ts', import.meta.url).writeCompiled('dist/reader');
  writeFileSync(stamp, readerHash);
}

function buildEntry(file) {
  const name = basename(file, '.entry.ts');
  const platform =
    name === 'page'
      ? { platform: 'browser', format: 'iife', minify: true }
      : {
          platform: 'node',
          format: 'cjs',
          target: 'node20',
          external,
          minifyWhitespace: name === 'cli',
          minifySyntax: name === 'cli',
        };
  return build({
    entryPoints: [join('src', file)],
    outfile: `dist/${name}.js`,
    bundle: true,
    // `import()` becomes a lazy `require`, which spares every start the ES module loader.
    supported: { 'dynamic-import': false },
    loader: { '.css': 'text', '.html': 'text' },
    define,
    plugins: name === 'hook' ? [] : [sharedLexicon],
    logLevel: 'warning',
    ...platform,
  });
}

/** The database keeps these hashes, so that its rows are read again when the code that read them changes. */
function hashFiles(folders) {
  const files = folders
    .flatMap((folder) => readdirSync(folder, { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  const hash = createHash('sha256');
  for (const file of files.sort()) hash.update(readFileSync(file));
  return hash.digest('hex').slice(0, 16);
}
