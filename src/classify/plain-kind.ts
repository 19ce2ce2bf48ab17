import type { Ending, ReplyKind } from '../types';
import { Cue } from './cue';
import type { Reply } from './reply';

const ASSENT = [Cue.Yes, Cue.Go, Cue.Agree, Cue.Okay, Cue.Praise];
const BESIDE_THE_POINT = [Cue.Thanks, Cue.Refer, Cue.All];

/**
 * The kind of a reply that is nothing but a stock phrase or two, such as "ok, keep going" or "no thanks".
 * These are never left to the model. `ending` is `null` where the prompt answers no stop.
 */
export function plainKind({ gist, words, cut, endsInQuestion }: Reply, ending: Ending | null): ReplyKind | undefined {
  if (cut) return undefined;
  // A lone "?" or "..." is a prod.
  if (gist.length === 0)
    return words.length > 0 && words.every(({ cue }) => cue >= Cue.Period) ? 'keep-going' : undefined;
  const cues = gist.map(({ cue }) => cue);
  const has = (cue: Cue) => cues.includes(cue);
  const only = (...allowed: Cue[]) => cues.every((cue) => allowed.includes(cue) || BESIDE_THE_POINT.includes(cue));
  const asked = ending === 'offer' || ending === 'question' || ending === 'unfinished';

  if (has(Cue.Prod) && only(Cue.Prod, Cue.No, ...ASSENT)) return 'keep-going';
  if (endsInQuestion) return undefined;
  if (cues[0] === Cue.No && has(Cue.More) && !has(Cue.Decline)) return 'correction';
  if ((has(Cue.No) || has(Cue.Decline)) && only(Cue.No, Cue.Decline) && !has(Cue.All)) {
    return asked || has(Cue.No) ? 'no' : undefined;
  }
  if (!only(...ASSENT)) return undefined;
  if (has(Cue.Yes)) return 'yes';
  if (has(Cue.Go)) return ending === null ? 'keep-going' : 'yes';
  return asked && (has(Cue.Agree) || (has(Cue.Okay) && !has(Cue.Thanks))) ? 'yes' : undefined;
}
