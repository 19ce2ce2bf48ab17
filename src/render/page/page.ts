import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { Report } from '../../analysis/report';
import { packagePath } from '../../shared/files';
import type { ChartData } from '../charts/chart-data';
import { loadFonts } from '../charts/png';
import { DARK, FONT_FAMILY, LIGHT, type Theme } from '../charts/theme';
import { formatCount, formatWindow } from '../format';
import type { Listing } from '../layout/table';
import { SIGNATURE } from '../report/files';
import { Html, html } from './html';
import { Links } from './links';
import type { PageData } from './page-data';
import { scriptJson, toRows } from './rows';
import { figureSections } from './sections';
import baseStyles from './styles/base.css';
import cardsStyles from './styles/cards.css';
import stopsStyles from './styles/stops.css';
import tablesStyles from './styles/tables.css';

/** The whole of `index.html`. It loads nothing, and its policy lets no script run but its own. */
export function renderPage(report: Report, charts: ChartData<Listing>[], sourceFlags: string): Buffer {
  const { json = [], strings = [], rowIndexes, isClipped } = report.texts ? toRows(report.texts, report.run) : {};
  const links = new Links(rowIndexes);
  const sections = figureSections(report, charts, links);
  const data: Omit<PageData, 'rows'> = {
    charts: charts.map((chart) => withAddresses(chart, links)),
    lists: links.lists,
    sets: links.sets,
    strings,
    sourceFlags: report.texts ? sourceFlags : '',
  };
  const script = readFileSync(packagePath('dist', 'page.js'), 'utf8');
  const scriptHash = createHash('sha256').update(script).digest('base64');
  const privacy = report.texts
    ? 'This page holds text from your conversations. For one that is safe to share, pass --numbers-only.'
    : 'This page holds numbers only.';

  const start = html`<!doctype html>
    <!-- ${SIGNATURE} -->
    <html lang="en">
    <head>
      <meta charset="utf-8">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'sha256-${scriptHash}'; style-src 'unsafe-inline'; font-src data:; img-src data:">
      <title>stopscore: ${formatWindow(report.window)}</title>
      <link rel="icon" href="data:,">
      <style>${new Html([fontFaces(), themeVariables(), baseStyles, cardsStyles, tablesStyles, stopsStyles].join(''))}</style>
    </head>
    <body>
      <header>
        <a class="brand" href="#top">stopscore</a>
        <nav aria-label="Sections">
          <a href="#weeks">Weeks</a><a href="#replay">Replay</a><a href="#live">Live hooks</a>${report.texts && html`<a href="#stops">Stops</a>`}
        </nav>
        <button id="theme" type="button" aria-label="Switch between light and dark"></button>
      </header>
      <main>${sections}${report.texts && stopList(report.texts.limit, isClipped)}</main>
      <footer>${privacy}</footer>
      <script id="data" type="application/json">${new Html(scriptJson(data).slice(0, -1))},"rows":[`;
  const end = html`]}</script>
      <script>${new Html(script)}</script>
    </body>
    </html>
  `;
  return Buffer.concat([Buffer.from(start.markup), ...json, Buffer.from(end.markup)]);
}

function stopList(limit: number, isClipped?: boolean): Html {
  return html`<section id="stops">
  <h2 id="list-title" tabindex="-1">All stops</h2>
  <form id="filters" role="search">
    <input id="search" type="search" aria-label="Search messages and replies" placeholder="Search messages and replies" autocomplete="off">
    <select id="kind" aria-label="Reply"><option value="">Any reply</option></select>
    <select id="ending" aria-label="Ending"><option value="">Any ending</option></select>
    <select id="verdict" aria-label="Verdict"><option value="">Any verdict</option></select>
    <select id="project" aria-label="Project"><option value="">Any project</option></select>
  </form>
  ${isClipped && html`<p id="search-note" class="note">Long texts are searched only in part: this page holds the last ${formatCount(limit)} characters of a message and the first ${formatCount(limit)} of a reply. <code>stopscore stops --contains TEXT</code> searches all of it.</p>`}
  <p class="status"><span id="count" role="status"></span> <a id="clear" href="#stops" hidden>Show all</a></p>
  <noscript><p>The list needs JavaScript.</p></noscript>
  <ol id="rows"></ol>
  <button id="more" type="button" hidden>Show more</button>
</section>`;
}

function withAddresses(chart: ChartData<Listing>, links: Links): PageData['charts'][number] {
  const series = chart.series.map((each) => ({
    ...each,
    points: each.points.map((point) => ({ ...point, opens: links.add(point.opens) })),
  }));
  return { ...chart, series };
}

function fontFaces(): string {
  const faces = loadFonts().map(
    ({ weight, bytes }) =>
      `@font-face{font-family:${FONT_FAMILY};font-weight:${weight};src:url(data:font/woff2;base64,${bytes.toString('base64')})}`,
  );
  return `/* Figtree: Copyright 2022 The Figtree Project Authors, SIL Open Font License 1.1 */${faces.join('')}`;
}

function themeVariables(): string {
  const variables = (theme: Theme, scheme: string) =>
    `{color-scheme:${scheme};${Object.entries(theme)
      .map(([name, colour]) => `--${name}:${colour};`)
      .join('')}}`;
  const dark = variables(DARK, 'dark');
  return `:root${variables(LIGHT, 'light')}:root[data-theme=dark]${dark}@media (prefers-color-scheme:dark){:root:not([data-theme])${dark}}`;
}
