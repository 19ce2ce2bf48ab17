import type { ChartConfiguration, ChartDataset, ChartOptions } from 'chart.js';
import { annotations, MARKER_HEIGHT } from './annotations';
import type { ChartData, Series } from './chart-data';
import { FONT_FAMILY, type Theme } from './theme';

type Values = (number | [number, number] | null)[];
type Config = ChartConfiguration<'line' | 'bar', Values, string>;
type Dataset = ChartDataset<'line' | 'bar', Values>;

/** The one definition of each chart, for the page and for the PNG files. */
export function chartConfig(chart: ChartData, theme: Theme): Config {
  const isLine = chart.name === 'trend';
  const font = { family: FONT_FAMILY, size: 13 };
  return {
    type: isLine ? 'line' : 'bar',
    data: {
      labels: chart.labels,
      datasets: chart.series.flatMap((series) => (isLine ? lineWithIntervals(series, theme) : bars(series, theme))),
    },
    plugins: [annotations(chart, theme)],
    options: {
      animation: false,
      maintainAspectRatio: false,
      layout: { padding: { top: chart.marker ? MARKER_HEIGHT : 0 } },
      indexAxis: chart.name === 'verdicts' ? 'y' : 'x',
      scales: scalesOf(chart, theme, font),
      plugins: {
        legend: {
          display: !isLine,
          position: 'bottom',
          onClick: () => {},
          labels: {
            font,
            color: theme.text,
            boxWidth: 11,
            boxHeight: 11,
            padding: 11,
            useBorderRadius: true,
            borderRadius: 3,
          },
        },
      },
    },
  };
}

function lineWithIntervals({ name, colour, points }: Series, theme: Theme): Dataset[] {
  const line: Dataset = {
    label: name,
    data: points.map(({ value }) => value),
    borderColor: theme[colour],
    borderWidth: 2.5,
    spanGaps: true,
    segment: { borderDash: ({ p0, p1 }) => (p0.skip || p1.skip ? [2, 4] : undefined) },
    pointBorderWidth: 2,
    pointRadius: points.length > 30 ? 2.5 : 4,
    pointHoverRadius: 6,
    pointBackgroundColor: points.map(({ hollow }) => (hollow ? theme.card : theme[colour])),
    clip: 10,
  };
  const intervals: Dataset = {
    type: 'bar',
    data: points.map(({ range }) => range ?? null),
    backgroundColor: `${theme[colour]}24`,
    borderRadius: 8,
    borderSkipped: false,
    maxBarThickness: 26,
  };
  return [line, intervals];
}

function bars({ name, colour, points }: Series, theme: Theme): Dataset {
  const data = points.map(({ value }) => value);
  return { label: name, data, backgroundColor: theme[colour], maxBarThickness: 56, barPercentage: 0.88 };
}

function scalesOf({ name, series }: ChartData, theme: Theme, font: object): ChartOptions<'line' | 'bar'>['scales'] {
  const ticks = { font, color: theme.faint };
  const categories = {
    stacked: name !== 'trend',
    offset: true,
    grid: { display: false },
    border: { color: theme.line },
  };
  const values = {
    stacked: name !== 'trend',
    min: 0,
    grid: { color: theme.line, drawTicks: false },
    border: { display: false },
  };
  const isNearTop = name === 'trend' && series[0]?.points.some(({ value, range }) => (range?.[1] ?? value ?? 0) > 80);
  if (name === 'verdicts') {
    return {
      x: {
        ...values,
        max: 100,
        ticks: { ...ticks, padding: 6, stepSize: 25, maxRotation: 0, callback: (value) => `${value}%` },
      },
      y: { ...categories, ticks: { ...ticks, color: theme.text } },
    };
  }
  return {
    x: { ...categories, ticks: { ...ticks, maxRotation: 0, autoSkipPadding: 14 } },
    y: {
      ...values,
      suggestedMax: name === 'trend' ? 10 : 1,
      max: isNearTop ? 100 : undefined,
      ticks: { ...ticks, padding: 8, maxTicksLimit: 8, precision: 0 },
    },
  };
}
