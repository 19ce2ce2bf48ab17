import { readFileSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import { GlobalFonts } from 'canvas';
import type { ChartConfiguration } from 'chart.js';
import { ChartJSNodeCanvas } from 'chartjs-node-canvas';
import { SIGNATURE } from '../report/files';
import { MARKER_HEIGHT } from './annotations';
import { chartConfig } from './chart-config';
import type { ChartData } from './chart-data';
import { BOLD_FONT_NAME, FONT_FAMILY, LIGHT } from './theme';

const SIZE = { width: 760, height: 400 };
/** The magic number and the IHDR chunk, which must come first. */
const PNG_HEADER_BYTES = 33;

export function renderPngs(charts: ChartData[]): { name: string; content: Buffer }[] {
  for (const { bytes, weight } of loadFonts())
    GlobalFonts.register(bytes, weight === 700 ? BOLD_FONT_NAME : FONT_FAMILY);
  const canvas = new ChartJSNodeCanvas({ ...SIZE, backgroundColour: LIGHT.card });
  return charts.map((chart) => ({
    name: `${chart.name}.png`,
    content: signed(canvas.renderToBufferSync(titled(chart))),
  }));
}

/** On the page the titles are HTML. A picture must carry its own. */
function titled(chart: ChartData): ChartConfiguration {
  const { options, ...config } = chartConfig(chart, LIGHT);
  const text = (words: string, color: string, font: object, bottom: number) =>
    ({
      display: true,
      align: 'start',
      text: words,
      color,
      font: { family: FONT_FAMILY, ...font },
      padding: { bottom },
    }) as const;

  const plugins = {
    ...options?.plugins,
    title: text(chart.title, LIGHT.text, { size: 20, family: BOLD_FONT_NAME }, 4),
    subtitle: text(chart.subtitle, LIGHT.faint, { size: 14, weight: 'normal' }, chart.marker ? MARKER_HEIGHT + 6 : 20),
  };
  const layout = { padding: { top: 22, right: 26, bottom: 14, left: 22 } };
  return { ...config, options: { ...options, plugins, layout, devicePixelRatio: 2 } } as ChartConfiguration;
}

/** Adds a text chunk by which a later report knows the file as one that it may replace. */
function signed(png: Buffer): Buffer {
  const body = Buffer.from(`tEXtSoftware\0${SIGNATURE}`, 'latin1');
  const chunk = Buffer.concat([Buffer.alloc(4), body, Buffer.alloc(4)]);
  chunk.writeUInt32BE(body.length - 4, 0);
  chunk.writeUInt32BE(crc32(body), chunk.length - 4);
  return Buffer.concat([png.subarray(0, PNG_HEADER_BYTES), chunk, png.subarray(PNG_HEADER_BYTES)]);
}

/** The font ships with the package, since a server or a container may have none at all. */
export function loadFonts(): { weight: number; bytes: Buffer }[] {
  return [400, 700].map((weight) => ({
    weight,
    bytes: readFileSync(require.resolve(`@fontsource/figtree/files/figtree-latin-${weight}-normal.woff2`)),
  }));
}
