import type { Report, ReportedRun, StopGroup } from '../../analysis/report';
import { NEEDLESS_KINDS } from '../../shared/history';
import type { Verdict } from '../../shared/runs';
import { formatCount, formatDay, formatInterval, formatPercent, formatWindow, plural } from '../format';
import type { Listing } from '../layout/table';
import { VERDICT_NAMES } from '../score';
import type { Theme } from './theme';

/** A chart as plain data, from which the page and the PNG draw the same picture. It holds no conversation text. */
export interface ChartData<Opens = unknown> {
  name: 'trend' | 'stops' | 'verdicts';
  title: string;
  subtitle: string;
  labels: string[];
  series: Series<Opens>[];
  /** A dated line, at a position counted in labels. */
  marker?: { at: number; text: string };
}

export interface Series<Opens = unknown> {
  name: string;
  colour: keyof Theme;
  points: Point<Opens>[];
}

interface Point<Opens = unknown> {
  value: number | null;
  tooltip: string;
  opens: Opens;
  /** Written beside the point. */
  label?: string;
  range?: [number, number];
  /** It rests on too little to be taken at face value. */
  hollow?: boolean;
}

const STOP_GROUP_STYLES: Record<StopGroup, { name: string; colour: keyof Theme }> = {
  nudged: { name: '"Keep going"', colour: 'needless' },
  approved: { name: '"Yes"', colour: 'needlessSoft' },
  blockedLive: { name: 'Sent back by a hook', colour: 'hook' },
  needed: { name: 'Other reply', colour: 'rest' },
  unanswered: { name: 'No reply', colour: 'restSoft' },
};

export function chartsOf(report: Report): ChartData<Listing>[] {
  return [trendChart(report), stopsChart(report), ...(report.run ? [verdictsChart(report.run)] : [])];
}

function trendChart(report: Report): ChartData<Listing> {
  const points = report.weeks.map(({ week, needlessPer100, needless, answered, interval, partial, items }) => ({
    value: needlessPer100,
    label: needlessPer100?.toFixed(0),
    range: interval ? ([interval[0] * 100, interval[1] * 100] as [number, number]) : undefined,
    hollow: partial || (answered > 0 && !interval),
    tooltip: `${formatCount(needless)} of ${plural(answered, 'answered stop')}${interval ? ` (95%: ${formatInterval(interval)})` : ', too few sessions for an interval'}`,
    opens: { title: `Needless stops: ${week}`, items: items.needless },
  }));
  const hollowNote = points.some(({ hollow }) => hollow) ? ' Hollow: a partial week (*) or one session.' : '';
  return {
    name: 'trend',
    title: 'Needless stops for every 100 answered',
    subtitle: `The reply was only "yes" or "keep going". Shaded: 95% interval.${hollowNote}`,
    series: [{ name: 'Needless', colour: 'needless', points }],
    ...weekAxis(report, ratesAround(report)),
  };
}

function stopsChart(report: Report): ChartData<Listing> {
  const groups = (Object.keys(STOP_GROUP_STYLES) as StopGroup[]).filter(
    (group) => report.total.items[group].length > 0,
  );
  const series = groups.map((group) => ({
    name: STOP_GROUP_STYLES[group].name,
    colour: STOP_GROUP_STYLES[group].colour,
    points: report.weeks.map(({ week, items: { [group]: items } }) => ({
      value: items.length,
      tooltip: `${STOP_GROUP_STYLES[group].name}: ${plural(items.length, 'stop')}`,
      opens: { title: `${STOP_GROUP_STYLES[group].name}: ${week}`, items },
    })),
  }));
  const partialNote = report.weeks.some(({ partial }) => partial) ? ' * marks a partial week.' : '';
  const subtitle = `${plural(report.total.stops, 'stop')}, ${formatWindow(report.window)}.${partialNote}`;
  return { name: 'stops', title: 'What came after each stop', subtitle, series, ...weekAxis(report) };
}

function ratesAround({ split }: Report): string {
  const [before, after] = [split?.before.needlessPer100, split?.after.needlessPer100];
  return typeof before === 'number' && typeof after === 'number'
    ? `: ${after.toFixed(0)} (was ${before.toFixed(0)})`
    : '';
}

function weekAxis({ weeks, split }: Report, remark = ''): Pick<ChartData, 'labels' | 'marker'> {
  const at = split?.at ?? Number.NaN;
  const index = weeks.findIndex(({ since, until }) => since <= at && at < until);
  const week = weeks[index];
  const dated = (time: number) => (weeks.length > 52 ? formatDay(time) : formatDay(time).slice(0, -5));
  return {
    labels: weeks.map(({ since, partial }) => dated(since) + (partial ? '*' : '')),
    marker: week && {
      at: index - 0.5 + (at - week.since) / (week.until - week.since),
      text: `From ${dated(at)}${remark}`,
    },
  };
}

function verdictsChart({ score, verdicts }: ReportedRun): ChartData<Listing> {
  const rows = verdicts.rows.filter(({ reply }) => reply !== 'none' && reply !== 'sent-back');
  const series = (name: string, colour: keyof Theme, verdict: Verdict, needless?: boolean) => ({
    name,
    colour,
    points: rows.map((row) => {
      const stops = row.verdicts[verdict];
      const share = row.stops.length > 0 ? stops.length / row.stops.length : null;
      const counts = `${formatCount(stops.length)} of ${formatCount(row.stops.length)}`;
      const applies = needless === undefined || needless === NEEDLESS_KINDS.some((kind) => kind === row.reply);
      return {
        value: applies && share !== null ? share * 100 : null,
        label: applies && verdict === 'block' ? counts : undefined,
        tooltip: `${name}: ${counts} (${formatPercent(share, 0)})`,
        opens: { title: `${VERDICT_NAMES[verdict]}, reply: ${row.reply}`, items: stops },
      };
    }),
  });
  const failures = (
    [
      ['error', 'warning'],
      ['skipped', 'rest'],
    ] as const
  ).filter(([verdict]) => verdicts.total.verdicts[verdict].length > 0);
  return {
    name: 'verdicts',
    title: 'What the hook would have blocked, by your reply',
    subtitle: `Needless stops caught: ${formatPercent(score.caught, 0)}. Other stops wrongly blocked: ${formatPercent(score.wrongBlocks, 0)}.`,
    labels: rows.map(({ reply }) => reply),
    series: [
      series('Caught', 'hook', 'block', true),
      // A gate is right to block a claim of being done that drew a correction.
      series(score.gate ? 'Other block' : 'Wrong block', 'bad', 'block', false),
      series('Allowed', 'restSoft', 'allow'),
      ...failures.map(([verdict, colour]) => series(VERDICT_NAMES[verdict], colour, verdict)),
    ],
  };
}
