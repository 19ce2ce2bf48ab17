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
import { byId } from './dom';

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

/** Draws each chart afresh, with what a picture cannot have: tooltips, and points that open their stops. */
export function drawCharts(charts: PageData['charts'], theme: Theme, open: (list: number) => void): void {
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
          const list = listAt(active);
          if (list !== null) open(list);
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
