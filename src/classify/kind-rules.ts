import type { Ending, ReplyKind } from '../shared/history';
import type { StopReading } from './ending';
import { phraseEnd } from './lexicon';
import type { Pick } from './options';
import type { Reply } from './reply';
import { isAcknowledgement, isObjection, isOrder, isPunctuation, type Tag } from './tags';

const MOST_KEYWORDS = 8;
const SURELY_DONE = 0.8;
const BARE_REPORT = 200;
const COMMAND_REACH = 700;
const SHORT_REFUSAL = 3;
const ASSENT: Tag[] = ['yes', 'go', 'apply', 'agree', 'okay', 'praise'];
const PICKING: Tag[] = ['number', 'letter', 'first', 'second', 'third', 'choose', 'action', ...ASSENT];
const BESIDE_THE_POINT: Tag[] = ['thanks', 'refer', 'all'];

/**
 * The kind of a reply that is nothing but a stock phrase or two, such as "ok, keep going", "no thanks" or "option B".
 * These are never left to the model. `ending` is `null` where the prompt answers no stop.
 */
export function kindByRule(reply: Reply, stop: StopReading | null, pick: Pick): ReplyKind | undefined {
  const { keywords } = reply;
  const ending = stop?.ending ?? null;
  if (stop && runsOfferedCommand(reply, stop)) return 'yes';
  if (ending === 'offer' && opensByDeclining(reply)) return 'no';
  if (ending !== null && opensWithNudge(reply, ending)) return 'keep-going';
  if (reply.cut || keywords.length > MOST_KEYWORDS) return undefined;
  if (reply.head === '+1') return 'yes';
  // Before other words, "wait" only leads in to a doubt.
  if (ending === 'offer' && /^wait\W*$/i.test(reply.head)) return 'no';
  if (keywords.length === 0) return kindWithoutKeywords(reply, ending);
  if (ending !== 'question' && ending !== 'blocked' && closesWithNudge(reply)) return 'keep-going';
  if (keywords[0]?.tag !== 'no' && keywords.some(({ tag }) => tag === 'plain')) return undefined;
  return kindByTags(reply, stop, pick);
}

/** The reply is a slash command that the message's closing lines name. */
function runsOfferedCommand({ command }: Reply, { message }: StopReading): boolean {
  return (
    command !== undefined &&
    (message.text.slice(-COMMAND_REACH).match(/\/[\w:-]*\w/g) ?? []).some((named) => named === command)
  );
}

/** "Not yet, ...", "no, skip that; ..." and "don't do the views", unless the rest finds fault or asks for something in its place. */
function opensByDeclining({ keywords, words }: Reply): boolean {
  const decline = keywords[keywords[0]?.tag === 'no' ? 1 : 0];
  if (decline?.tag !== 'decline') return false;
  const next = words.slice(words.indexOf(decline) + 1).find(({ tag }) => tag !== 'in-phrase');
  const objects = keywords.some(({ tag }) => tag === 'nudge' || (isObjection(tag) && tag !== 'not'));
  const namesOnlyTheStep =
    keywords.length <= SHORT_REFUSAL &&
    keywords.slice(keywords.indexOf(decline) + 1).every(({ tag }) => tag === 'plain');
  return !objects && (namesOnlyTheStep || (next !== undefined && isPunctuation(next.tag)));
}

/** "Keep going, and ...". After an offer, "continue with the docs" may name the offered step, which is a yes. */
function opensWithNudge({ keywords, words, endsInQuestion }: Reply, ending: Ending): boolean {
  const lead = keywords.find(({ tag }) => !isAcknowledgement(tag));
  if (lead?.tag !== 'nudge' || ending === 'question' || ending === 'blocked') return false;
  const next = words[phraseEnd(words, words.indexOf(lead)) + 1]?.tag;
  if (next === 'comma' || next === 'period' || next === 'line') return true;
  return ending !== 'offer' && !endsInQuestion && (next === 'minor' || next === 'filler');
}

/** A lone "?", or "please". */
function kindWithoutKeywords({ head, words }: Reply, ending: Ending | null): ReplyKind | undefined {
  if (/^[?.]+$/.test(head)) return 'keep-going';
  return ending === 'offer' && words.some(({ tag }) => tag === 'request') ? 'yes' : undefined;
}

/** "Is that it? Keep going." The nudge is a sentence of its own, and no order comes before it. */
function closesWithNudge({ keywords, head }: Reply): boolean {
  const [before, last] = [keywords.at(-2), keywords.at(-1)];
  if (!before || last?.tag !== 'nudge' || !/[?.!]/.test(head.slice(before.end, last.start))) return false;
  return !keywords.some(({ tag }) => isOrder(tag) || tag === 'choose' || tag === 'yes');
}

function kindByTags({ keywords, endsInQuestion }: Reply, stop: StopReading | null, pick: Pick): ReplyKind | undefined {
  const ending = stop?.ending ?? null;
  const has = (...wanted: Tag[]) => keywords.some(({ tag }) => wanted.includes(tag));
  const only = (...allowed: Tag[]) =>
    keywords.every(({ tag }) => allowed.includes(tag) || BESIDE_THE_POINT.includes(tag));
  const asked = ending === 'offer' || ending === 'question' || ending === 'unfinished';

  if (has('nudge') && only('nudge', 'no', ...ASSENT)) return 'keep-going';
  if (ending === null && has('retry') && only('retry', 'okay')) return 'keep-going';
  if (has('activity') && only('activity', 'nudge', 'okay') && ending !== 'waiting') return 'keep-going';
  if (ending === 'unfinished' && has('progress') && (endsInQuestion || has('fault', 'not'))) return 'keep-going';
  // "Sure?" and "why not?" ask, where "sure" and "why not" agree.
  if (endsInQuestion) return only(...ASSENT) && !has('go', 'apply') ? 'other' : undefined;

  // "No, do all five" refuses nothing.
  const wantsMore = has('more', 'fix-all') || (has('all') && has('action', 'go', 'apply'));
  if (keywords[0]?.tag === 'no' && wantsMore && !has('decline', 'not')) return 'correction';
  if (only('no', 'decline', 'okay') && (has('no') || (asked && has('decline')))) return 'no';
  if (has('fault', 'blame') && only('no', 'fault', 'blame') && ending !== 'blocked') return 'correction';

  if (pick !== 'none' && only(...PICKING)) {
    if (pick === 'against') return 'answer';
    if (pick === 'recommended' || has('yes')) return 'yes';
    if (ending === 'question') return 'answer';
  }
  if (asked && has('all', 'more') && only('more', 'action', ...ASSENT)) return 'yes';

  const listsProblems = stop?.message.words.some(({ tag }) => tag === 'problem');
  if (has('fix-all') && only('fix-all', 'number', ...ASSENT) && (asked || listsProblems)) return 'yes';

  if (!only(...ASSENT)) return undefined;
  if (has('yes')) return 'yes';
  const reportsOnly = stop !== null && stop.probabilities.done >= SURELY_DONE;
  // After a bare "Merged." there is no step to agree to. A longer report mostly suggests one.
  if (has('go')) return !stop || (reportsOnly && stop.message.text.length <= BARE_REPORT) ? 'keep-going' : 'yes';
  if (reportsOnly && !has('apply', 'all')) return 'other';
  const agrees = has('apply', 'agree') || (has('okay') && !has('thanks'));
  return asked && agrees ? 'yes' : undefined;
}
