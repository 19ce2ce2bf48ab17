// Rebuilds reports/sample from the sample transcripts, and the picture of its page in docs.
import { execFileSync } from 'node:child_process';
import { chmodSync, copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { executablePath, launchChromium } from '../test/browser/chromium.ts';

const SAMPLE = resolve('reports/sample');
const scratch = mkdtempSync(join(tmpdir(), 'stopscore-sample-'));

function stopscore(...args) {
  const source = ['--from', 'sample-transcripts', '--timezone', 'UTC', '--json'];
  const env = { PATH: process.env.PATH, HOME: scratch };
  return JSON.parse(execFileSync(process.execPath, ['dist/cli.js', ...args, ...source], { env }));
}

try {
  stopscore('replay', '--until', '2026-11-29');
  // The command refuses to write text into a page that git tracks. This text is invented, so it is copied there.
  const { folder, files } = stopscore('report', '--split', '2026-11-30', '--out', join(scratch, 'report'));
  mkdirSync(SAMPLE, { recursive: true });
  for (const { name } of files) {
    copyFileSync(join(folder, name), join(SAMPLE, name));
    chmodSync(join(SAMPLE, name), 0o644);
  }
  // The page's commands name absolute paths, which mean nothing on another machine.
  const page = join(SAMPLE, 'index.html');
  const flags = '"sourceFlags":"--from sample-transcripts"';
  writeFileSync(page, readFileSync(page, 'utf8').replace(/"sourceFlags":".*?"/, flags));
} finally {
  rmSync(scratch, { recursive: true });
}

if (executablePath) {
  const browser = await launchChromium();
  const page = await browser.newPage({ viewport: { width: 1180, height: 900 }, deviceScaleFactor: 1.5 });
  await page.goto(pathToFileURL(join(SAMPLE, 'index.html')).href, { waitUntil: 'networkidle' });
  await page.screenshot({ path: 'docs/report-page.png' });
  await browser.close();
}
