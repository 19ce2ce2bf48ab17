import { tagPhrases } from './lexicon';
import { isLabel, type Message, splitSentences } from './message';
import type { Reply } from './reply';
import type { Table } from './table';
import { isOrdinal, isUntagged, type Tag } from './tags';
import { splitWords, type Word } from './words';

/**
 * `recommended` is the option that the assistant recommended or offered, and `against` is another one. `open` means that
 * it recommended none. `list` is a reply that is a numbered list of its own.
 */
export type Pick = 'none' | 'recommended' | 'against' | 'open' | 'several' | 'list';

const MENU_CHARACTERS = 2000;
const LABEL_REACH = 8;
const LABELS_BY_ORDINAL: Partial<Record<Tag, string>> = { first: '1 A', second: '2 B', third: '3 C' };

/** How a reply such as "2", "the first one" or "go with B" stands to what the message recommended. */
export function pickOf(reply: Reply, message: Message, lexicon: Table): Pick {
  const [picked, second] = pickedLabels(reply);
  if (!picked) return 'none';
  if (reply.words[0] === picked && reply.words[1]?.tag === 'period' && reply.keywords.length > 4) return 'list';
  if (second) return 'several';
  const recommended = recommendedLabel(message.text, lexicon) ?? offeredLabel(message);
  if (!recommended) return 'open';
  return names(picked, recommended) ? 'recommended' : 'against';
}

function names(picked: Word, label: Word): boolean {
  return splitWords(LABELS_BY_ORDINAL[picked.tag] ?? '')
    .concat(picked)
    .some(({ hash }) => hash === label.hash);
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

/** The label nearest to the last recommendation that names one: "2. Cache it (recommended)", "I'd go with B". */
function recommendedLabel(message: string, lexicon: Table): Word | undefined {
  const words = tagPhrases(splitWords(message, Math.max(0, message.length - MENU_CHARACTERS)), lexicon);
  for (const { from, to, listed, advises } of splitSentences(words).reverse()) {
    if (!advises) continue;
    if (listed) return words[from];
    const advice = words.findIndex(({ tag }, at) => at >= from && tag === 'recommend');
    const before = words.slice(from, advice).findLast(isLabel);
    // A heading such as "My recommendation" has its label on the next line.
    const reach = to - from <= 4 ? advice + LABEL_REACH : Math.min(to, advice + LABEL_REACH);
    const after = words.slice(advice, reach).find(isLabel);
    const label = words[advice + 1]?.tag === 'bracket' ? (before ?? after) : (after ?? before);
    if (label) return label;
  }
  return undefined;
}

/** "Want me to do option 1?" */
function offeredLabel({ words, request }: Message): Word | undefined {
  if (!request?.offers || request.forks || request.listed) return undefined;
  const labels = words.slice(request.from, request.to).filter(isLabel);
  return labels.length === 1 ? labels[0] : undefined;
}
