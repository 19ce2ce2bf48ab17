import type { Block } from '../layout/document';
import { alignmentOf, type Cell, fullTitle, type LinkedCell, type Table, toRichCell } from '../layout/table';
import { safeLine } from '../safe-text';
import { type Content, type Html, html } from './html';
import type { Links } from './links';

/** On a phone, a table with more columns than this shows each row as a block of titled figures. */
const NARROW_COLUMNS = 4;

/** The same blocks that a terminal shows, as HTML. */
export function blocksHtml(blocks: Block[], links: Links): Content {
  return blocks.map((block) => {
    if ('table' in block) return tableHtml(block.table, links);
    if ('heading' in block)
      return html`<h3>${safeLine(block.heading)}</h3>${block.detail?.split('\n').map((line) => html`<p class="faint">${safeLine(line)}</p>`)}`;
    if ('text' in block) return html`<p class="${block.tone}">${safeLine(block.text)}</p>`;
    return (
      'list' in block &&
      html`<ul class="${block.tone}">${block.list.map((item) => html`<li>${safeLine(item)}</li>`)}</ul>`
    );
  });
}

export function tableHtml(table: Table, links: Links): Html {
  const { columns } = table;
  const startsGroup = (index: number) => index > 0 && columns[index]?.group !== columns[index - 1]?.group;
  const classes = columns.map((_, index) => `${alignmentOf(table, index)}${startsGroup(index) ? ' group-start' : ''}`);
  const titles = columns.map(fullTitle);

  const rowHtml = (row: Cell[]) => {
    const cells = row.map((each, index) => {
      const { text, tone, opens, hint = text, bar }: LinkedCell = toRichCell(each);
      const name = safeLine(text);
      if (index === 0) return html`<th scope="row" title="${safeLine(hint)}">${name}</th>`;
      const meter = bar !== undefined && html`<span class="bar" style="--share:${bar.toFixed(2)}"></span>`;
      return html`<td class="${classes[index]} ${tone}" data-title="${titles[index]}">${links.link(name, opens)}${meter}</td>`;
    });
    return html`<tr>${cells}</tr>`;
  };
  const groups = columns.map(({ group }, index) => {
    if (!group) return html`<td></td>`;
    const span = columns.filter((column) => column.group === group).length;
    return startsGroup(index) && html`<th scope="colgroup" colspan="${span}" class="group"><span>${group}</span></th>`;
  });
  return html`<div class="table ${columns.length > NARROW_COLUMNS && 'wide'}" tabindex="0" role="group" aria-label="Table by ${columns[0]?.title || 'figure'}"><table>
    <thead>${columns.some(({ group }) => group) && html`<tr>${groups}</tr>`}
      <tr>${columns.map(({ title }, index) => html`<th scope="col" class="${classes[index]}">${title}</th>`)}</tr></thead>
    <tbody>${table.rows.map(rowHtml)}</tbody>
    ${table.total && html`<tfoot>${rowHtml(table.total)}</tfoot>`}
  </table></div>`;
}
