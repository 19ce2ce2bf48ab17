import type { Audit } from '../../analysis/audit';
import type { Rate } from '../../analysis/rates';
import type { CountedItems, Report, ReportedRun, ReportedSplit } from '../../analysis/report';
import { AUDIT_FIGURES, AUDIT_LEGEND, auditHeadline, auditTables, NO_LIVE_HOOK } from '../audit';
import type { ChartData } from '../charts/chart-data';
import { formatCount, formatDay, formatDuration, formatInterval, formatPercent, formatWindow, plural } from '../format';
import type { Listing } from '../layout/table';
import { describeRun, endingTable, runNotes, weekNotes, weekTable } from '../report/tables';
import { safeLine } from '../safe-text';
import { answerOf, verdictsTable } from '../score';
import { splitBlocks } from '../split';
import { blocksHtml, tableHtml } from './blocks';
import { type Content, type Html, html } from './html';
import type { Links } from './links';

/** The figures of the page. They are plain HTML, so they can be read and printed without its script. */
export function figureSections(report: Report, charts: ChartData[], links: Links): Html {
  const figure = (name: ChartData['name']) => charts.filter((chart) => chart.name === name).map(chartHtml);
  return html`${overview(report, links)}
    <div class="pair">${figure('trend')}${figure('stops')}</div>
    <section id="weeks">
      <h2>Week by week</h2>
      <div class="card">${tableHtml(weekTable(report), links)}<p class="note">${weekNotes(report)}</p></div>
      <div class="card">
        <h3>How Claude ended its turn</h3>
        <p class="faint">Offers and unfinished work are what a Stop hook is for. Decisions and missing access are rightly yours.</p>
        ${tableHtml(endingTable(report), links)}
      </div>
    </section>
    <section id="replay"><h2>Replay</h2>${report.run ? replay(report.run, figure('verdicts'), links) : NO_RUN}</section>
    ${report.split && beforeAndAfter(report.split, links)}
    <section id="live"><h2>Live hooks</h2>${liveHooks(report.audit, links)}</section>`;
}

const NO_RUN = html`<p class="lead">No hook has been replayed over these stops. Run <code>stopscore replay</code> to see what one would have caught.</p>`;

function overview({ total, window, texts, run }: Report, links: Links): Html {
  const { items, needlessPer100 } = total;
  const needless = { title: 'Needless stops', items: items.needless };
  const headline =
    needlessPer100 === null
      ? 'No stop has been answered yet'
      : html`<em>${links.link(`${needlessPer100.toFixed(0)} of every 100`, needless)}</em> stops that you answered were needless`;
  return html`<p class="eyebrow">${formatWindow(window)} · ${plural(total.sessions, 'session')} · ${plural(total.stops, 'stop')}</p>
    <h1>${headline}</h1>
    <p class="lead">A stop is needless when all you said was "yes" or "keep going". ${texts && 'Every underlined number opens the stops that it counts.'}</p>
    ${run && answer(run)}
    ${tiles(links, [
      [
        'Needless stops',
        formatCount(total.needless),
        `of ${formatCount(total.answered)} that you answered`,
        items.needless,
      ],
      [
        '"Keep going" typed',
        formatCount(total.keepGoing),
        `in ${formatCount(total.keepGoingSessions)} of ${plural(total.sessions, 'session')}`,
        items.keepGoing,
      ],
      [
        'Questions',
        formatCount(total.questions),
        `${formatCount(total.questionsYes)} got a yes, ${formatCount(total.questionsNo)} a no`,
        items.questions,
      ],
      [
        'Claude stood idle',
        total.idleMinutes ? formatDuration(total.idleMinutes * 60_000) : '0 min',
        'waiting for a needless reply',
        items.needless,
      ],
    ])}`;
}

function answer({ score }: ReportedRun): Html {
  const { counts, advice, why, tone } = answerOf(score);
  return html`<div id="answer" class="card ${tone}">
    <p class="faint">Should you switch this hook on? <a href="#replay">Run ${score.run}</a> (${safeLine(score.hook)}), ${formatWindow(score.window)}.</p>
    <h2>${advice}</h2>
    <p>${counts} ${why}</p>
  </div>`;
}

function beforeAndAfter(split: ReportedSplit, links: Links): Html {
  const side = (name: 'before' | 'after') => {
    const link = (count: keyof CountedItems, noun: string, title: string, plurals?: string) =>
      links.link(plural(split.items[name][count].length, noun, plurals), {
        title: `${title} ${name} ${formatDay(split.at)}`,
        items: split.items[name][count],
      });
    return html`${link('needless', 'needless stop', 'Needless stops')}, ${link('keepGoing', '"keep going"', '"Keep going"', '"keep going"')} and ${link('questions', 'question', 'Questions')} ${name}`;
  };
  return html`<section id="split">
    <h2>Did it help?</h2>
    <div class="card">${blocksHtml(splitBlocks(split), links)}
      <p class="note">Open the ${side('before')}, or the ${side('after')}.</p>
    </div>
  </section>`;
}

function replay(run: ReportedRun, chart: Content, links: Links): Html {
  const { rates, toRead, blocks, gate } = run.score;
  const notes = runNotes(run);
  const detail = ({ hits, of, interval }: Rate, stops: string) =>
    `${formatCount(hits)} of ${formatCount(of)} ${stops}${interval ? `, 95% interval ${formatInterval(interval)}` : ''}`;
  const effects: Tile[] = [
    ['Blocks that saved you a reply', formatCount(blocks.saved), 'You said "yes" or "keep going"', run.blocks.saved],
    ['Blocks that overrode you', formatCount(blocks.overrode), 'You gave another reply', run.blocks.overrode],
  ];
  return html`<p class="lead">${describeRun(run)}</p>
    ${tiles(links, [
      ...(gate ? [] : effects),
      [
        'Blocks at a risky step',
        formatCount(blocks.risky),
        'As far as the reader can tell; it misses some',
        run.blocks.risky,
      ],
      ['Caught', formatPercent(rates.caught.rate), detail(rates.caught, 'needless stops'), run.caught],
      ['Wrong blocks', formatPercent(rates.wrongBlocks.rate), detail(rates.wrongBlocks, 'other stops'), run.wrong],
      [
        'Blocks that you declined',
        formatCount(toRead.objected.length),
        'You said no, or corrected Claude',
        toRead.objected,
      ],
    ])}
    <div class="pair wide-first">${chart}<div class="card">${tableHtml(verdictsTable(run.verdicts), links)}</div></div>
    ${notes.length > 0 && html`<div class="card">${blocksHtml(notes, links)}</div>`}`;
}

function liveHooks(audit: Audit, links: Links): Html {
  if (audit.hooks.length === 0) return html`<p class="lead">${NO_LIVE_HOOK}</p>`;
  const { figures, stops } = audit.total;
  const changed = links.link(plural(figures.blocksWithTestChange, 'block'), {
    title: AUDIT_FIGURES.blocksWithTestChange.title,
    items: stops.blocksWithTestChange,
  });
  return html`<p class="lead">${auditHeadline(audit)}.
      ${figures.blocksWithTestChange > 0 && html`<span class="warning">After ${changed} Claude edited, skipped or deleted a test.</span>`}</p>
    <div class="card audit">${blocksHtml(auditTables(audit, 'Hook'), links)}<p class="note">${AUDIT_LEGEND}</p></div>
    <details class="card audit"><summary>The same by week</summary>${blocksHtml(auditTables(audit, 'Week'), links)}</details>`;
}

type Tile = [title: string, figure: string, detail: string, items: Listing['items']];

function tiles(links: Links, figures: Tile[]): Html {
  const tile = ([title, figure, detail, items]: Tile) =>
    html`<div class="card"><dt>${title}</dt><dd class="figure">${links.link(figure, { title, items })}</dd><dd class="faint">${detail}</dd></div>`;
  return html`<dl class="tiles" style="--columns:${figures.length > 4 ? 3 : 4}">${figures.map(tile)}</dl>`;
}

function chartHtml({ name, title, subtitle }: ChartData): Html {
  return html`<figure class="card">
    <figcaption><h3>${title}</h3><p class="faint">${subtitle}</p></figcaption>
    <div class="chart"><canvas id="chart-${name}" role="img" aria-label="${title}. A table on this page has the same figures."></canvas></div>
  </figure>`;
}
