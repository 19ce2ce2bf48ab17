import type { Chart, Plugin } from 'chart.js';
import type { ChartData } from './chart-data';
import { BOLD_FONT_FAMILY, type Theme } from './theme';

/** Below this many pixels a week, the labels of a line would run into each other. */
const LEAST_LABEL_SPACING = 24;

/** The space that the marker's text needs above the plot. */
export const MARKER_HEIGHT = 22;

/** Draws what chart.js has no option for: the dated line, and a figure beside each point. */
export function annotations(data: ChartData, theme: Theme): Plugin {
  return {
    id: 'annotations',
    afterDatasetsDraw(chart) {
      chart.ctx.save();
      chart.ctx.textBaseline = 'middle';
      chart.ctx.font = `bold 13px ${BOLD_FONT_FAMILY}`;
      if (data.marker) drawMarker(chart, data.marker, theme);
      if (data.name === 'trend') labelLine(chart, data, theme);
      if (data.name === 'verdicts') labelBars(chart, data, theme);
      chart.ctx.restore();
    },
  };
}

function drawMarker({ ctx, chartArea, data }: Chart, { at, text }: NonNullable<ChartData['marker']>, theme: Theme) {
  const x = chartArea.left + ((at + 0.5) * chartArea.width) / (data.labels?.length ?? 1);
  ctx.strokeStyle = theme.hook;
  ctx.lineWidth = 1.5;
  ctx.setLineDash([4, 4]);
  ctx.beginPath();
  ctx.moveTo(x, chartArea.top - 3);
  ctx.lineTo(x, chartArea.bottom);
  ctx.stroke();
  ctx.setLineDash([]);
  // The text stands above the plot, where it can cross no figure, and within the plot's right edge.
  const width = ctx.measureText(text).width;
  const left = Math.max(0, Math.min(Math.max(x - width / 2, chartArea.left), chartArea.right - width));
  ctx.fillStyle = theme.hook;
  ctx.textAlign = 'left';
  ctx.fillText(text, left, chartArea.top - MARKER_HEIGHT / 2 - 1);
}

function labelLine(chart: Chart, { series, labels }: ChartData, theme: Theme): void {
  const { ctx, chartArea } = chart;
  if (chartArea.width / labels.length < LEAST_LABEL_SPACING) return;
  ctx.fillStyle = theme.text;
  ctx.strokeStyle = theme.card;
  ctx.lineWidth = 3;
  ctx.lineJoin = 'round';
  ctx.textAlign = 'center';
  const points = chart.getDatasetMeta(0).data;
  for (const [index, { x, y }] of points.entries()) {
    const label = series[0]?.points[index]?.label;
    // Where a point is lower than its neighbours, the line crosses the space above it.
    const isDip = y - ((points[index - 1]?.y ?? y) + (points[index + 1]?.y ?? y)) / 2 > 10;
    const goesBelow = y - 22 < chartArea.top || (isDip && y + 24 < chartArea.bottom);
    if (!label) continue;
    // An outline in the background colour keeps the figure readable where it meets the dated line.
    ctx.strokeText(label, x, y + (goesBelow ? 17 : -15));
    ctx.fillText(label, x, y + (goesBelow ? 17 : -15));
  }
}

function labelBars(chart: Chart, { series }: ChartData, theme: Theme): void {
  const { ctx, chartArea } = chart;
  for (const [seriesIndex, { points }] of series.entries()) {
    for (const [index, { x, y }] of chart.getDatasetMeta(seriesIndex).data.entries()) {
      const label = points[index]?.label;
      if (!label) continue;
      const end = points[index]?.value ? x : chartArea.left;
      const fitsInside = end - chartArea.left > ctx.measureText(label).width + 16;
      ctx.fillStyle = fitsInside ? theme.card : theme.text;
      ctx.textAlign = fitsInside ? 'right' : 'left';
      ctx.fillText(label, end + (fitsInside ? -8 : 8), y);
    }
  }
}
