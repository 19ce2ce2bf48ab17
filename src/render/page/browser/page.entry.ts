import { DARK, FONT_FAMILY, LIGHT } from '../../charts/theme';
import type { PageData } from '../page-data';
import { byId } from './dom';
import { drawCharts } from './draw-charts';
import { StopList } from './stop-list';

const data: PageData = JSON.parse(byId('data').textContent ?? '');
const list = data.rows.length > 0 ? new StopList(data) : undefined;
const prefersDark = matchMedia('(prefers-color-scheme: dark)');
const { dataset } = document.documentElement;

function isDark(): boolean {
  return dataset.theme ? dataset.theme === 'dark' : prefersDark.matches;
}

function draw(): void {
  drawCharts(data.charts, isDark() ? DARK : LIGHT, (number) => list?.open(number));
}

byId('theme').addEventListener('click', () => {
  dataset.theme = isDark() ? 'light' : 'dark';
  draw();
});
prefersDark.addEventListener('change', draw);
// A canvas does not redraw itself when its font arrives.
Promise.all(['', 'bold'].map((weight) => document.fonts.load(`${weight} 13px ${FONT_FAMILY}`))).finally(draw);
