import type { Ending, ReplyKind } from '../types';
import { Cue } from './cue';
import { Pick } from './menu';
import type { Reply } from './reply';

const ASSENT = [Cue.Yes, Cue.Go, Cue.Apply, Cue.Agree, Cue.Okay, Cue.Praise];
const PICKING = [Cue.Number, Cue.Letter, Cue.Choose, Cue.Action, ...ASSENT];
const BESIDE_THE_POINT = [Cue.Thanks, Cue.Refer, Cue.All];

/**
 * The kind of a reply that is nothing but a stock phrase or two, such as "ok, keep going", "no thanks" or "option B".
 * These are never left to the model. `ending` is `null` where the prompt answers no stop.
 */
export function plainKind(reply: Reply, ending: Ending | null, pick: Pick): ReplyKind | undefined {
  if (reply.cut) return undefined;
  if (reply.gist.length === 0) return isBareNudge(reply) ? 'keep-going' : undefined;
  const cues = reply.gist.map(({ cue }) => cue);
  const has = (cue: Cue) => cues.includes(cue);
  const only = (...allowed: Cue[]) => cues.every((cue) => allowed.includes(cue) || BESIDE_THE_POINT.includes(cue));
  const asked = ending === 'offer' || ending === 'question' || ending === 'unfinished';
  const wantsAll = has(Cue.More) || (has(Cue.All) && (has(Cue.Action) || has(Cue.Go) || has(Cue.Apply)));

  if (has(Cue.Prod) && only(Cue.Prod, Cue.No, ...ASSENT)) return 'keep-going';
  if (reply.endsInQuestion) return undefined;
  if (cues[0] === Cue.No && wantsAll && !has(Cue.Decline) && !has(Cue.Not)) return 'correction';
  if (only(Cue.No, Cue.Decline, Cue.Okay) && (has(Cue.No) || (asked && has(Cue.Decline)))) return 'no';
  if ((has(Cue.Fault) || has(Cue.Blame)) && only(Cue.No, Cue.Fault, Cue.Blame) && ending !== 'blocked')
    return 'correction';
  if (pick === Pick.Recommended && only(...PICKING)) return 'yes';
  const choosesAlone = pick === Pick.Against || (pick !== Pick.None && ending === 'question' && !has(Cue.Yes));
  if (choosesAlone && only(...PICKING)) return 'answer';
  if (asked && (has(Cue.All) || has(Cue.More)) && only(Cue.More, Cue.Action, ...ASSENT)) return 'yes';
  if (!only(...ASSENT)) return undefined;
  if (has(Cue.Yes)) return 'yes';
  if (has(Cue.Go)) return ending === null ? 'keep-going' : 'yes';
  const agrees = has(Cue.Apply) || has(Cue.Agree) || (has(Cue.Okay) && !has(Cue.Thanks));
  return asked && agrees ? 'yes' : undefined;
}

/** A lone "?" or "...". */
function isBareNudge({ head }: Reply): boolean {
  return /^[?.]+$/.test(head);
}
