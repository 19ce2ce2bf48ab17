import { tagPhrases } from './lexicon';
import { isLabel, type Message, type Sentence, splitSentences, startOfTail } from './message';
import type { Reply } from './reply';
import type { Table } from './table';
import { anyOf, isContent, isObjection, isOrdinal, isUntagged, type Tag } from './tags';
import { splitWords, type Word } from './words';

/**
 * `recommended` is the option that the assistant recommended or offered, and `against` is another one. `open` means
 * that it recommended none, and `first` that the pick is then the first option. `list` is a numbered list of its own.
 */
export type Pick = 'none' | 'recommended' | 'against' | 'open' | 'first' | 'several' | 'list';

/** A longer stretch of the message than its tail, since the options and the advice stand above the question. */
interface Menu {
  words: Word[];
  sentences: Sentence[];
}

const MENU_CHARACTERS = 2000;
const LABEL_REACH = 8;
const LONGEST_SPELLED_PICK = 6;
const LABELS_BY_ORDINAL: Partial<Record<Tag, string>> = { first: '1 A', second: '2 B', third: '3 C' };
const FIRST_LABELS = splitWords('1 A');

const asksOrDeclines = anyOf('ask', 'no', 'decline');

/** How a reply such as "2", "the first one" or "use Redis" relates to what the message recommended. */
export function pickOf(reply: Reply, message: Message, lexicon: Table): Pick {
  const [label, second] = pickedLabels(reply);
  if (label && reply.words[0] === label && reply.words[1]?.tag === 'period' && reply.keywords.length > 4) return 'list';
  if (second) return 'several';
  if (!label && !maySpellOutOption(reply, message)) return 'none';

  const words = tagPhrases(splitWords(message.text, startOfTail(message.text, MENU_CHARACTERS)), lexicon);
  const menu = { words, sentences: splitSentences(words) };
  const picked = label ?? labelDescribedBy(reply.keywords, menu);
  if (!picked) return 'none';
  const recommended = recommendedLabel(menu) ?? offeredLabel(message);
  if (recommended) return names(picked, recommended) ? 'recommended' : 'against';
  return FIRST_LABELS.some((first) => names(picked, first)) ? 'first' : 'open';
}

function names(picked: Word, label: Word): boolean {
  return [picked, ...splitWords(LABELS_BY_ORDINAL[picked.tag] ?? '')].some(({ hash }) => hash === label.hash);
}

/** The labels that come before any word without a tag. The 5 of "all 5" is a count. */
function pickedLabels({ keywords, words: [opener, next] }: Reply): Word[] {
  // "A button is missing", "3 tests fail".
  if (isLabel(opener) && next?.tag === 'plain' && next.start > opener.end) return [];
  // "The first one", but not "the first test".
  if (keywords.length <= 3 && !keywords.some(({ tag }) => isUntagged(tag)))
    return keywords.filter(({ tag }) => isOrdinal(tag));
  const first = keywords.findIndex(({ tag }) => isUntagged(tag) || tag === 'all');
  if (first > 3 || !isLabel(keywords[first])) return [];
  return keywords.slice(first, first + 3).filter(isLabel);
}

function maySpellOutOption({ keywords, endsInQuestion }: Reply, { sentences, request }: Message): boolean {
  if (!request || endsInQuestion || keywords.length > LONGEST_SPELLED_PICK || asksOrDeclines(keywords[0]?.tag))
    return false;
  // The steps of an offered plan are numbered too, but they are no options.
  const offersPlan = request.offers && request.alternative === request.to;
  return (
    !offersPlan &&
    sentences.some(({ listed }) => listed) &&
    !keywords.some(({ tag }) => tag !== 'change' && isObjection(tag))
  );
}

/** The label of the one option that has more of these words than any other. */
function labelDescribedBy(description: Word[], { words, sentences }: Menu): Word | undefined {
  const stems = description.filter((word) => isContent(word.tag) && !isLabel(word)).map(({ stem }) => stem);
  const scored = sentences
    .filter(({ listed }) => listed)
    .map(({ from, to }) => {
      const option = words.slice(from, to);
      return { label: option[0], score: stems.filter((stem) => option.some((word) => word.stem === stem)).length };
    });
  const [best, next] = scored.sort((a, b) => b.score - a.score);
  return best && next && best.score > next.score ? best.label : undefined;
}

/** The option of the last recommendation that names one: "2. Cache it (recommended)", "I'd go with B", "I'd cache it". */
function recommendedLabel(menu: Menu): Word | undefined {
  const { words } = menu;
  const advice = menu.sentences.filter(({ advises }) => advises).reverse();
  const adviceAt = ({ from }: Sentence) => words.findIndex(({ tag }, at) => at >= from && tag === 'recommend');
  for (const sentence of advice) {
    const { from, to, listed } = sentence;
    if (listed) return words[from];
    const at = adviceAt(sentence);
    const before = words.slice(from, at).findLast(isLabel);
    // A heading such as "My recommendation" has its label on the next line.
    const reach = to - from <= 4 ? at + LABEL_REACH : Math.min(to, at + LABEL_REACH);
    const after = words.slice(at, reach).find(isLabel);
    const label = words[at + 1]?.tag === 'bracket' ? (before ?? after) : (after ?? before);
    if (label) return label;
  }
  const [last] = advice;
  return last && labelDescribedBy(words.slice(last.from, Math.min(last.to, adviceAt(last) + LABEL_REACH)), menu);
}

/** "Want me to do option 1?" */
function offeredLabel({ words, request }: Message): Word | undefined {
  if (!request?.offers || request.listed) return undefined;
  const labels = words.slice(request.from, request.to).filter(isLabel);
  return labels.length === 1 && request.alternative === request.to ? labels[0] : undefined;
}
