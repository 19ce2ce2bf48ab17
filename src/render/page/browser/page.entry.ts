import { DARK, FONT_FAMILY, LIGHT } from '../../charts/theme';
import type { PageData } from '../page-data';
import { drawCharts } from './draw-charts';
import { followAddress } from './navigation';
import { byId, StopList } from './stop-list';

const data: PageData = JSON.parse(byId('data').textContent ?? '');
if (data.rows.length > 0) followAddress(new StopList(data));
const prefersDark = matchMedia('(prefers-color-scheme: dark)');
const { dataset } = document.documentElement;

function isDark(): boolean {
  return dataset.theme ? dataset.theme === 'dark' : prefersDark.matches;
}

function draw(): void {
  drawCharts(data.charts, isDark() ? DARK : LIGHT);
}

byId('theme').addEventListener('click', () => {
  dataset.theme = isDark() ? 'light' : 'dark';
  draw();
});
prefersDark.addEventListener('change', draw);
// A canvas does not redraw itself when its font arrives.
Promise.all(['', 'bold'].map((weight) => document.fonts.load(`${weight} 13px ${FONT_FAMILY}`))).finally(draw);
