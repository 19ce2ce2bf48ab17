import { Cue } from './cue';
import type { Message } from './message';
import type { Word } from './words';

/** Where in the message a word of the reply was said before. */
export enum Echo {
  None,
  Earlier,
  Closing,
  /** In the request, but after its "or". */
  Alternative,
  Request,
}

export function echoOf({ stem }: Word, { words, sentences, request }: Message): Echo {
  const closingFrom = sentences[1]?.from ?? 0;
  let echo = Echo.None;
  let alternative = false;
  for (let at = 0; at < words.length; at++) {
    const word = words[at] as Word;
    const inRequest = request !== undefined && at >= request.from && at < request.to;
    if (inRequest && (word.cue === Cue.Or || word.cue === Cue.OrAdjust)) alternative = true;
    if (word.stem !== stem) continue;
    if (inRequest) echo = Math.max(echo, alternative ? Echo.Alternative : Echo.Request);
    else echo = Math.max(echo, at >= closingFrom ? Echo.Closing : Echo.Earlier);
  }
  return echo;
}
