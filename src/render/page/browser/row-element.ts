import { shortId } from '../../format';
import { NO_STOP_ENDING, type Row } from '../page-data';
import { element } from './dom';

/** A message asks its question at the end, so this much of its end shows until the reader asks for more. */
const FOLDED_CHARACTERS = 320;

export function rowElement(row: Row, words: string[], pattern: RegExp | undefined): HTMLElement {
  const [id, time, message, reply, ...numbers] = row;
  const [project = '', ending = '', kind = '', verdict = '', reason = '', live = ''] = numbers.map(
    (word) => words[word],
  );
  const isStop = ending !== NO_STOP_ENDING;
  const said = (className: string, who: string, tag: string, text: string, keep: 'start' | 'end' = 'start') =>
    element(
      'div',
      className,
      element('div', 'who', who, tag !== '' && tagElement(tag)),
      text !== '' && folded(text, keep, pattern),
    );

  const item = element(
    'li',
    'card row',
    element(
      'div',
      'facts',
      element('span', '', time),
      element('span', '', project),
      isStop && element('code', '', `stopscore show ${shortId(id)}`),
    ),
    isStop
      ? said('said', 'Claude', ending, message || '(no message)', 'end')
      : said('said aside', 'No stop', '', message),
    element(
      'div',
      '',
      (kind !== 'none' || live === '') && said('said', 'You', kind === 'none' ? 'no reply' : kind, reply),
      live !== '' && said('said aside', 'Live hook', '', live),
      verdict !== '' && said('said aside', 'Replay', verdict, reason),
    ),
  );
  item.tabIndex = -1;
  return item;
}

function tagElement(name: string): HTMLElement {
  const tag = element('span', 'tag', name);
  tag.dataset.tag = name;
  return tag;
}

function folded(whole: string, keep: 'start' | 'end', pattern: RegExp | undefined): HTMLElement {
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
