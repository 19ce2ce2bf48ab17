import { REPLY_KINDS } from '../../../shared/history';
import { quoteForShell } from '../../../shared/shell';
import { shortId } from '../../format';
import { NO_STOP_ENDING, type PageData, type Row } from '../page-data';

/** A long text shows this many characters until the reader asks for more. */
const FOLDED_CHARACTERS = 320;

export function rowElement(row: Row, { strings, sourceFlags }: PageData, pattern: RegExp | undefined): HTMLElement {
  const [id, time, message, reply, ...indexes] = row;
  const [project = '', ending = '', kind = '', verdict = '', reason = '', live = '', risk = ''] = indexes.map(
    (index) => strings[index],
  );
  const isStop = ending !== NO_STOP_ENDING;
  const said = (who: string, tag: string, text: HTMLElement | false, className = 'said') =>
    element('div', className, element('div', 'who', who, tag !== '' && tagElement(tag)), text);
  const aside = (who: string, tag: string, text: string) =>
    said(who, tag, text !== '' && folded(text, 'start'), 'said aside');

  const item = element(
    'li',
    'card row',
    element('div', 'facts', ...[time, project, shortId(id)].map((fact) => element('span', '', fact))),
    element(
      'div',
      '',
      // A message asks its question at the end.
      isStop
        ? said('Claude', ending, folded(message || '(no message)', 'end', pattern))
        : aside('No stop', '', message),
      risk !== '' && aside('Next step', 'risky', risk),
    ),
    element(
      'div',
      '',
      said('You', kind, reply !== '' && folded(reply, 'start', pattern)),
      live !== '' && aside('Live hook', '', live),
      verdict !== '' && aside('Replay', verdict, reason),
    ),
    commandsElement(quoteForShell(shortId(id)), sourceFlags, isStop, kind),
  );
  item.tabIndex = -1;
  return item;
}

/** The commands that print this row in full and correct its reply. */
function commandsElement(id: string, flags: string, isStop: boolean, kind: string): HTMLElement {
  const command = (...words: string[]) => ['stopscore', ...words, flags].join(' ').trimEnd();
  const kinds = REPLY_KINDS.filter((each) => each !== kind);
  const hasReply = kinds.length < REPLY_KINDS.length;
  const menu = element('select', '', ...kinds.map((each) => new Option(each)));
  const label = element('code', '', command('label', id, menu.value));
  menu.addEventListener('input', () => label.replaceChildren(command('label', id, menu.value)));
  return element(
    'details',
    'commands',
    element('summary', '', hasReply ? 'Reply misread? Correct it' : 'Show in full'),
    hasReply && element('label', '', 'Your reply was ', menu, '. Run this, then make the report again:'),
    hasReply && label,
    isStop && hasReply && element('p', '', 'To read the whole stop:'),
    isStop && element('code', '', command('show', id)),
  );
}

/** Strings become text nodes, so nothing from a transcript is ever read as markup. */
function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...children: (Node | string | false)[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children.filter((child) => child !== false));
  return made;
}

function tagElement(name: string): HTMLElement {
  const tag = element('span', 'tag', name);
  tag.dataset.tag = name;
  return tag;
}

function folded(whole: string, keep: 'start' | 'end', pattern?: RegExp): HTMLElement {
  const text = whole.trim().replace(/\n\s*\n/g, '\n');
  const part =
    keep === 'end'
      ? text.slice(-FOLDED_CHARACTERS).replace(/^\S{0,30}\s/, '')
      : text.slice(0, FOLDED_CHARACTERS).replace(/\s\S{0,30}$/, '');
  const hidesMatch = pattern?.test(text) && !pattern.test(part);
  if (text.length < FOLDED_CHARACTERS * 1.3 || hidesMatch) return element('p', '', ...marked(text, pattern));

  const button = element('button', '', keep === 'end' ? 'Earlier …' : '… more');
  const pieces = marked(part, pattern);
  const paragraph = element('p', '', ...(keep === 'end' ? [button, ' ', ...pieces] : [...pieces, ' ', button]));
  button.addEventListener('click', () => {
    paragraph.closest('li')?.focus({ preventScroll: true });
    paragraph.replaceChildren(...marked(text, pattern));
  });
  return paragraph;
}

function marked(text: string, pattern: RegExp | undefined): (string | Node)[] {
  if (!pattern) return [text];
  const pieces = text.split(new RegExp(`(${pattern.source})`, pattern.flags));
  return pieces.map((piece, index) => (index % 2 ? element('mark', '', piece) : piece));
}
