import { Cue, isOrdinal } from './cue';
import { markCues } from './lexicon';
import { isLabel, type Message, splitSentences } from './message';
import type { Reply } from './reply';
import type { Table } from './table';
import { splitWords, type Word } from './words';

export enum Pick {
  None,
  /** The option that the assistant recommended or offered. */
  Recommended,
  /** Another than that one. */
  Against,
  /** It recommended none. */
  Open,
  Several,
  /** The reply is a numbered list of its own. */
  List,
}

const MENU_CHARACTERS = 2000;
const LABEL_REACH = 8;
const LABELS_BY_ORDINAL: Partial<Record<Cue, string>> = { [Cue.First]: '1 A', [Cue.Second]: '2 B', [Cue.Third]: '3 C' };

/** How a reply such as "2", "the first one" or "go with B" stands to what the message recommended. */
export function pickOf(reply: Reply, message: Message, lexicon: Table): Pick {
  const [picked, second] = pickedLabels(reply);
  if (!picked) return Pick.None;
  if (reply.words[0] === picked && reply.words[1]?.cue === Cue.Period && reply.gist.length > 4) return Pick.List;
  if (second) return Pick.Several;
  const recommended = recommendedLabel(message.text, lexicon) ?? offeredLabel(message);
  if (!recommended) return Pick.Open;
  return names(picked, recommended) ? Pick.Recommended : Pick.Against;
}

function names(picked: Word, label: Word): boolean {
  return splitWords(LABELS_BY_ORDINAL[picked.cue] ?? '')
    .concat(picked)
    .some(({ hash }) => hash === label.hash);
}

/** The labels that come before any word without a cue. The 5 of "all 5" is a count. */
function pickedLabels({ gist, words: [opener, next] }: Reply): Word[] {
  // "A button is missing", "3 tests fail".
  if (isLabel(opener) && next?.cue === Cue.Plain && next.start > opener.end) return [];
  // "The first one", but not "the first test".
  if (gist.length <= 3 && !gist.some(({ cue }) => cue <= Cue.Quoted)) return gist.filter(({ cue }) => isOrdinal(cue));
  const first = gist.findIndex(({ cue }) => cue <= Cue.Quoted || cue === Cue.All);
  if (first > 3 || !isLabel(gist[first])) return [];
  return gist.slice(first, first + 3).filter(isLabel);
}

/** The label nearest to the last recommendation that names one: "2. Cache it (recommended)", "I'd go with B". */
function recommendedLabel(message: string, lexicon: Table): Word | undefined {
  const words = markCues(splitWords(message, Math.max(0, message.length - MENU_CHARACTERS)), lexicon);
  for (const { from, to, listed, advises } of splitSentences(words).reverse()) {
    if (!advises) continue;
    if (listed) return words[from];
    const advice = words.findIndex(({ cue }, at) => at >= from && cue === Cue.Recommend);
    const before = words.slice(from, advice).findLast(isLabel);
    // A heading such as "My recommendation" has its label on the next line.
    const reach = to - from <= 4 ? advice + LABEL_REACH : Math.min(to, advice + LABEL_REACH);
    const after = words.slice(advice, reach).find(isLabel);
    const label = words[advice + 1]?.cue === Cue.Bracket ? (before ?? after) : (after ?? before);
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
