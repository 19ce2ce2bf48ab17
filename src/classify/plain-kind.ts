import type { Ending, ReplyKind } from '../shared/history';
import { Cue, isObjection, isOrder, isPunctuation } from './cue';
import { Pick } from './menu';
import type { Reply } from './reply';

const LONGEST_GIST = 8;
const SHORT_REFUSAL = 3;
const ASSENT = [Cue.Yes, Cue.Go, Cue.Apply, Cue.Agree, Cue.Okay, Cue.Praise];
const PICKING = [Cue.Number, Cue.Letter, Cue.First, Cue.Second, Cue.Third, Cue.Choose, Cue.Action, ...ASSENT];
const BESIDE_THE_POINT = [Cue.Thanks, Cue.Refer, Cue.All];

/**
 * The kind of a reply that is nothing but a stock phrase or two, such as "ok, keep going", "no thanks" or "option B".
 * These are never left to the model. `ending` is `null` where the prompt answers no stop.
 */
export function plainKind(reply: Reply, ending: Ending | null, pick: Pick): ReplyKind | undefined {
  const { gist } = reply;
  if (ending === 'offer' && opensByDeclining(reply)) return 'no';
  if (reply.cut || gist.length > LONGEST_GIST) return undefined;
  if (reply.head === '+1') return 'yes';
  // Before other words, "wait" only leads in to a doubt.
  if (ending === 'offer' && /^wait\W*$/i.test(reply.head)) return 'no';
  if (gist.length === 0) return kindWithoutGist(reply, ending);
  if (ending !== 'question' && ending !== 'blocked' && closesWithProd(reply)) return 'keep-going';
  if (gist[0]?.cue !== Cue.No && gist.some(({ cue }) => cue === Cue.Plain)) return undefined;
  return kindByRule(reply, ending, pick);
}

/** "Not yet, ...", "no, skip that; ..." and "don't do the views", unless the rest finds fault or asks for something in its place. */
function opensByDeclining({ gist, words }: Reply): boolean {
  const decline = gist[gist[0]?.cue === Cue.No ? 1 : 0];
  if (decline?.cue !== Cue.Decline) return false;
  const next = words.slice(words.indexOf(decline) + 1).find(({ cue }) => cue !== Cue.Within);
  const objects = gist.some(({ cue }) => cue === Cue.Prod || (isObjection(cue) && cue !== Cue.Not));
  const namesOnlyTheStep =
    gist.length <= SHORT_REFUSAL && gist.slice(gist.indexOf(decline) + 1).every(({ cue }) => cue === Cue.Plain);
  return !objects && (namesOnlyTheStep || (next !== undefined && isPunctuation(next.cue)));
}

/** A lone "?", or "please". */
function kindWithoutGist({ head, words }: Reply, ending: Ending | null): ReplyKind | undefined {
  if (/^[?.]+$/.test(head)) return 'keep-going';
  return ending === 'offer' && words.some(({ cue }) => cue === Cue.Request) ? 'yes' : undefined;
}

/** "Is that it? Keep going." The prod is a sentence of its own, and no order comes before it. */
function closesWithProd({ gist, head }: Reply): boolean {
  const [before, last] = [gist.at(-2), gist.at(-1)];
  if (!before || last?.cue !== Cue.Prod || !/[?.!]/.test(head.slice(before.end, last.start))) return false;
  return !gist.some(({ cue }) => isOrder(cue) || cue === Cue.Choose || cue === Cue.Yes);
}

function kindByRule({ gist, endsInQuestion }: Reply, ending: Ending | null, pick: Pick): ReplyKind | undefined {
  const has = (...wanted: Cue[]) => gist.some(({ cue }) => wanted.includes(cue));
  const only = (...allowed: Cue[]) => gist.every(({ cue }) => allowed.includes(cue) || BESIDE_THE_POINT.includes(cue));
  const asked = ending === 'offer' || ending === 'question' || ending === 'unfinished';

  if (has(Cue.Prod) && only(Cue.Prod, Cue.No, ...ASSENT)) return 'keep-going';
  if (ending === null && has(Cue.Retry) && only(Cue.Retry, Cue.Okay)) return 'keep-going';
  if (endsInQuestion) return undefined;

  // "No, do all five" refuses nothing.
  const wantsMore = has(Cue.More) || (has(Cue.All) && has(Cue.Action, Cue.Go, Cue.Apply));
  if (gist[0]?.cue === Cue.No && wantsMore && !has(Cue.Decline, Cue.Not)) return 'correction';
  if (only(Cue.No, Cue.Decline, Cue.Okay) && (has(Cue.No) || (asked && has(Cue.Decline)))) return 'no';
  if (has(Cue.Fault, Cue.Blame) && only(Cue.No, Cue.Fault, Cue.Blame) && ending !== 'blocked') return 'correction';

  if (pick !== Pick.None && only(...PICKING)) {
    if (pick === Pick.Against) return 'answer';
    if (pick === Pick.Recommended || has(Cue.Yes)) return 'yes';
    if (ending === 'question') return 'answer';
  }
  if (asked && has(Cue.All, Cue.More) && only(Cue.More, Cue.Action, ...ASSENT)) return 'yes';

  if (!only(...ASSENT)) return undefined;
  if (has(Cue.Yes)) return 'yes';
  if (has(Cue.Go)) return ending === null ? 'keep-going' : 'yes';
  const agrees = has(Cue.Apply, Cue.Agree) || (has(Cue.Okay) && !has(Cue.Thanks));
  return asked && agrees ? 'yes' : undefined;
}
