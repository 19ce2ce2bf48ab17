import type { Chart, Plugin } from 'chart.js';
import type { ChartData } from './chart-data';
import { BOLD_FONT_FAMILY, type Theme } from './theme';

/** Below this many pixels a week, the labels of a line would run into each other. */
const LEAST_LABEL_SPACING = 24;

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
  ctx.moveTo(x, chartArea.top);
  ctx.lineTo(x, chartArea.bottom);
  ctx.stroke();
  const fitsRight = x + 8 + ctx.measureText(text).width < chartArea.right;
  ctx.fillStyle = theme.hook;
  ctx.textAlign = fitsRight ? 'left' : 'right';
  ctx.fillText(text, x + (fitsRight ? 8 : -8), chartArea.top + 12);
}

function labelLine(chart: Chart, { series, labels }: ChartData, theme: Theme): void {
  const { ctx, chartArea } = chart;
  if (chartArea.width / labels.length < LEAST_LABEL_SPACING) return;
  ctx.fillStyle = theme.text;
  ctx.textAlign = 'center';
  const points = chart.getDatasetMeta(0).data;
  for (const [index, { x, y }] of points.entries()) {
    const label = series[0]?.points[index]?.label;
    // In a dip the line runs through the room above the point.
    const isDip = y - ((points[index - 1]?.y ?? y) + (points[index + 1]?.y ?? y)) / 2 > 10;
    const goesBelow = y - 22 < chartArea.top || (isDip && y + 24 < chartArea.bottom);
    if (label) ctx.fillText(label, x, y + (goesBelow ? 17 : -15));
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
