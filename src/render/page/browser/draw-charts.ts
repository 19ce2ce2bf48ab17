import {
  type ActiveElement,
  BarController,
  BarElement,
  CategoryScale,
  Chart,
  Legend,
  LinearScale,
  LineController,
  LineElement,
  PointElement,
  Tooltip,
} from 'chart.js';
import { chartConfig } from '../../charts/chart-config';
import { FONT_FAMILY, type Theme } from '../../charts/theme';
import type { PageData } from '../page-data';
import { byId } from './stop-list';

Chart.register(
  BarController,
  BarElement,
  CategoryScale,
  Legend,
  LinearScale,
  LineController,
  LineElement,
  PointElement,
  Tooltip,
);
Chart.defaults.font.family = FONT_FAMILY;

/** Draws or redraws each chart, with tooltips and with points that open their stops. */
export function drawCharts(charts: PageData['charts'], theme: Theme): void {
  for (const chart of charts) {
    const canvas = byId<HTMLCanvasElement>(`chart-${chart.name}`);
    const pointAt = (series: number, index: number) => chart.series[series]?.points[index];
    const listAt = ([first]: ActiveElement[]) => (first && pointAt(first.datasetIndex, first.index)?.opens) ?? null;
    const { options, ...config } = chartConfig(chart, theme);
    Chart.getChart(canvas)?.destroy();
    new Chart(canvas, {
      ...config,
      options: {
        ...options,
        interaction: chart.name === 'trend' ? { mode: 'index', intersect: false } : { mode: 'nearest' },
        onHover: (_, active) => {
          canvas.style.cursor = listAt(active) === null ? '' : 'pointer';
        },
        onClick: (_, active) => {
          const address = listAt(active);
          if (address !== null) openLink(address);
        },
        plugins: {
          ...options?.plugins,
          tooltip: {
            displayColors: false,
            padding: 10,
            filter: ({ datasetIndex }) => datasetIndex < chart.series.length,
            callbacks: { label: ({ datasetIndex, dataIndex }) => pointAt(datasetIndex, dataIndex)?.tooltip },
          },
        },
      },
    });
  }
}

/** Clicks a real link, so that the page handles a point as it does an underlined number. */
function openLink(href: string): void {
  const link = document.body.appendChild(Object.assign(document.createElement('a'), { href }));
  link.click();
  link.remove();
}
