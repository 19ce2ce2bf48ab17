import type { Audit } from '../../analysis/audit';
import type { Rate } from '../../analysis/rates';
import type { Behind, Report, ReportedRun, ReportedSplit } from '../../analysis/report';
import { AUDIT_FIGURES, AUDIT_LEGEND, auditHeadline, auditTables, NO_LIVE_HOOK } from '../audit';
import type { ChartData } from '../charts/chart-data';
import { formatCount, formatDay, formatDuration, formatInterval, formatPercent, formatWindow, plural } from '../format';
import type { Listing } from '../layout/table';
import { describeRun, endingTable, runNotes, runTable, weekNotes, weekTable } from '../report/tables';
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

function overview({ total, window, entries }: Report, links: Links): Html {
  const { behind, needlessPer100 } = total;
  const needless = { title: 'Needless stops', items: behind.needless };
  const headline =
    needlessPer100 === null
      ? 'No stop has been answered yet'
      : html`<em>${links.link(`${needlessPer100.toFixed(0)} of every 100`, needless)}</em> stops that you answered were needless`;
  return html`<p class="eyebrow">${formatWindow(window)} · ${plural(total.sessions, 'session')} · ${plural(total.stops, 'stop')}</p>
    <h1>${headline}</h1>
    <p class="lead">A stop is needless when all you said was "yes" or "keep going". ${entries && 'Every underlined number opens the stops behind it.'}</p>
    ${tiles(links, [
      [
        'Needless stops',
        formatCount(total.needless),
        `of ${formatCount(total.answered)} that you answered`,
        behind.needless,
      ],
      [
        '"Keep going" typed',
        formatCount(total.keepGoing),
        `in ${formatCount(total.keepGoingSessions)} of ${plural(total.sessions, 'session')}`,
        behind.keepGoing,
      ],
      [
        'Questions',
        formatCount(total.questions),
        `${formatCount(total.questionsYes)} got a yes, ${formatCount(total.questionsNo)} a no`,
        behind.questions,
      ],
      [
        'Claude stood idle',
        total.idleMinutes ? formatDuration(total.idleMinutes * 60_000) : '0 min',
        'waiting for a needless reply',
        behind.needless,
      ],
    ])}`;
}

function beforeAndAfter(split: ReportedSplit, links: Links): Html {
  const side = (name: 'before' | 'after') => {
    const link = (count: keyof Behind, noun: string, title: string, plurals?: string) =>
      links.link(plural(split.behind[name][count].length, noun, plurals), {
        title: `${title} ${name} ${formatDay(split.at)}`,
        items: split.behind[name][count],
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
  const { rates, baseline, toRead } = run.score;
  const notes = runNotes(run);
  const detail = ({ hits, of, interval }: Rate, base: Rate) =>
    `${formatCount(hits)} of ${formatCount(of)}${interval ? `, 95% interval ${formatInterval(interval)}` : ''}. Blocking every question: ${formatPercent(base.rate, 0)}`;
  return html`<p class="lead">${describeRun(run)}</p>
    ${tiles(links, [
      ['Caught', formatPercent(rates.caught.rate), detail(rates.caught, baseline.caught), run.caught],
      [
        'Wrong blocks',
        formatPercent(rates.wrongBlocks.rate),
        detail(rates.wrongBlocks, baseline.wrongBlocks),
        run.wrong,
      ],
      [
        'Blocks that you declined',
        formatCount(toRead.objected.length),
        'You said no, or corrected Claude. Read these before enabling',
        toRead.objected,
      ],
      ['Risky blocks', formatCount(toRead.risky.length), 'About deleting, paying, sending or deploying', toRead.risky],
    ])}
    <div class="pair wide-first">${chart}<div class="card">${tableHtml(runTable(run), links)}</div></div>
    ${notes.length > 0 && html`<div class="card">${blocksHtml(notes, links)}</div>`}`;
}

function liveHooks(audit: Audit, links: Links): Html {
  if (audit.hooks.length === 0) return html`<p class="lead">${NO_LIVE_HOOK}</p>`;
  const { figures, behind } = audit.total;
  const changed = links.link(plural(figures.blocksWithTestChange, 'block'), {
    title: AUDIT_FIGURES.blocksWithTestChange.title,
    items: behind.blocksWithTestChange,
  });
  return html`<p class="lead">${auditHeadline(audit)}.
      ${figures.blocksWithTestChange > 0 && html`<span class="warning">After ${changed} Claude edited, skipped or deleted a test.</span>`}</p>
    <div class="card audit">${blocksHtml(auditTables(audit, 'Hook'), links)}<p class="note">${AUDIT_LEGEND}</p></div>
    <details class="card audit"><summary>The same by week</summary>${blocksHtml(auditTables(audit, 'Week'), links)}</details>`;
}

function tiles(
  links: Links,
  figures: [title: string, figure: string, detail: string, items: Listing['items']][],
): Html {
  const tile = ([title, figure, detail, items]: (typeof figures)[number]) =>
    html`<div class="card"><dt>${title}</dt><dd class="figure">${links.link(figure, { title, items })}</dd><dd class="faint">${detail}</dd></div>`;
  return html`<dl class="tiles">${figures.map(tile)}</dl>`;
}

function chartHtml({ name, title, subtitle }: ChartData): Html {
  return html`<figure class="card">
    <figcaption><h3>${title}</h3><p class="faint">${subtitle}</p></figcaption>
    <div class="chart"><canvas id="chart-${name}" role="img" aria-label="${title}. A table on this page has the same figures."></canvas></div>
  </figure>`;
}
