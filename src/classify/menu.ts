import { Cue } from './cue';
import { markCues } from './lexicon';
import { isLabel, splitSentences } from './message';
import type { Reply } from './reply';
import type { Table } from './table';
import { splitWords, type Word } from './words';

export enum Pick {
  None,
  /** The option that the assistant recommended. */
  Recommended,
  /** Another than the one it recommended. */
  Against,
  /** It recommended none. */
  Open,
  Several,
}

const MENU_CHARACTERS = 2000;

/** How a reply such as "2" or "go with B" stands to what the message recommended. */
export function pickOf(reply: Reply, message: string, lexicon: Table): Pick {
  const [picked, second] = pickedLabels(reply);
  if (!picked) return Pick.None;
  if (second) return Pick.Several;
  const recommended = recommendedLabel(message, lexicon);
  if (!recommended) return Pick.Open;
  return recommended.hash === picked.hash ? Pick.Recommended : Pick.Against;
}

function pickedLabels({ gist }: Reply): Word[] {
  const first = gist.findIndex(({ cue }) => cue <= Cue.Quoted);
  if (first > 3 || !isLabel(gist[first])) return [];
  return gist.filter((word, at) => at >= first && at <= first + 2 && isLabel(word));
}

/** The label nearest to the last recommendation that names one: "2. Cache it (recommended)", "I'd go with B". */
function recommendedLabel(message: string, lexicon: Table): Word | undefined {
  const words = markCues(splitWords(message, Math.max(0, message.length - MENU_CHARACTERS)), lexicon);
  for (const { from, to, listed } of splitSentences(words).reverse()) {
    const sentence = words.slice(from, to);
    const advice = sentence.findIndex(({ cue }) => cue === Cue.Recommend);
    if (advice < 0) continue;
    if (listed) return sentence[0];
    const [before, after] = [sentence.slice(0, advice), sentence.slice(advice + 1)];
    const trails = after.length === 0 || after[0]?.cue === Cue.Bracket;
    const label = trails ? before.findLast(isLabel) : (after.slice(0, 8).find(isLabel) ?? before.findLast(isLabel));
    if (label) return label;
  }
  return undefined;
}
