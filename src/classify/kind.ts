import { type Ending, NEEDLESS_KINDS, REPLY_KINDS, type ReplyKind } from '../shared/history';
import { classifyStop, type StopReading } from './ending';
import { addKindFeatures, type Exchange } from './kind-features';
import { kindByRule } from './kind-rules';
import { phraseEnd } from './lexicon';
import { type Features, featureKey, likeliest, type Model, type Part, Prediction } from './model';
import { type Pick, pickOf } from './options';
import { overlapOf } from './overlap';
import type { Reply } from './reply';
import { anyOf, isConsent, isOrder } from './tags';
import type { Word } from './words';

export interface ReplyReading {
  kind: ReplyKind;
  /** The probability of that kind. */
  confidence: number;
  /** The probability that the kind is `keep-going` or `yes`. */
  needless: number;
}

/**
 * A stranger's ways of agreeing score lower than those that were learned, so this score counts as even odds. With it,
 * about as many stops are read as needless as are labelled so.
 */
const EVEN_ODDS_SCORE = 0.27;
const LONGEST_NUDGE = 4;
/** Further into a reply, "continue" or "yes" is mostly pasted text. */
const CONSENT_REACH = 6;
const canNudge = anyOf('nudge', 'go', 'retry', 'activity');
const OTHER_KINDS = REPLY_KINDS.filter((kind) => !NEEDLESS_KINDS.includes(kind));

/** Every score depends on whether the stop was needless, so that is decided first, and the kind second. */
export function classifyReply(model: Model, reply: Reply, stop: StopReading | null): ReplyReading {
  const pick = stop ? pickOf(reply, stop.message, model['message-lexicon']) : 'none';
  const ruled = kindByRule(reply, stop, pick);
  if (ruled) return certain(ruled);

  const exchange = exchangeOf(reply, stop ?? classifyStop(model, null), pick);
  const prediction = new Prediction(model['kind-weights']);
  addKindFeatures(prediction, exchange);
  const probabilities = prediction.probabilities(REPLY_KINDS);
  const score = probabilities['keep-going'] + probabilities.yes;
  const needless = score / (score + ((1 - score) * EVEN_ODDS_SCORE) / (1 - EVEN_ODDS_SCORE));
  const consents = stop ? showsConsent(exchange) : isBareNudge(reply);
  const candidates = needless >= 0.5 && consents ? needlessKinds(exchange) : otherKinds(reply);
  const kind = likeliest(candidates, probabilities);
  return { kind, confidence: probabilities[kind], needless };
}

export function exchangeOf(reply: Reply, stop: StopReading, pick: Pick): Exchange {
  return { reply, stop, pick, overlap: overlapOf(reply, stop.message) };
}

export function certain(kind: ReplyKind): ReplyReading {
  return { kind, confidence: 1, needless: Number(NEEDLESS_KINDS.includes(kind)) };
}

function needlessKinds({ reply, stop }: Exchange): readonly ReplyKind[] {
  return stop.ending === 'waiting' || reply.keywords.some(({ tag }) => canNudge(tag)) ? NEEDLESS_KINDS : ['yes'];
}

/** A slash command that was not the offered step starts a new task. */
function otherKinds({ command }: Reply): readonly ReplyKind[] {
  return command ? ['other'] : OTHER_KINDS;
}

/**
 * Most short replies to an offer are a yes, so the model would guess it for words that it does not know, and that
 * would flatter every hook that blocks offers. The reply itself must agree, pick, or point to what the message said.
 */
function showsConsent({ reply, stop, pick, overlap }: Exchange): boolean {
  const { keywords, command } = reply;
  // While a job runs, a question only asks how it is going.
  if (stop.ending === 'waiting' && reply.endsInQuestion) return false;
  // "/commit" after "Shall I commit?"
  if (command) return overlap.firstIn === 'request';
  if (pick === 'against') return keywords.some(({ tag }) => tag === 'yes' || tag === 'agree');
  if (pick !== 'none' || [...keywords.slice(0, CONSENT_REACH), keywords.at(-1)].some((word) => isConsent(word?.tag)))
    return true;
  // "Don't rename it" repeats the offer too.
  if (keywords[0]?.tag === 'not' || keywords[0]?.tag === 'decline') return false;
  return (
    overlap.inMessage > 0 || (keywords.some(({ tag }) => isOrder(tag)) && keywords.some(({ tag }) => tag === 'refer'))
  );
}

/** A longer prompt that answers no stop is a task, even if it opens with "continue". */
function isBareNudge({ keywords }: Reply): boolean {
  return keywords.length <= LONGEST_NUDGE && keywords.some(({ tag }) => isConsent(tag));
}

const REASONS_GIVEN = 3;

const AFTER: Record<Ending, string> = {
  blocked: 'follows a request for your help',
  waiting: 'follows a wait for background work',
  question: 'follows a question',
  offer: 'follows an offer',
  unfinished: 'follows unfinished work',
  done: 'follows a message that asked nothing',
};

const PICKS: Partial<Record<Part, string>> = {
  recommended: 'picks the recommended option',
  against: 'picks another option than the recommended one',
  open: 'picks from a menu with no recommendation',
  first: 'picks from a menu with no recommendation',
  several: 'picks several options',
};

/** The rule that gave the kind, or the evidence that weighed most for it in the model. */
export function explainKind(model: Model, reply: Reply, stop: StopReading): string {
  const pick = pickOf(reply, stop.message, model['message-lexicon']);
  const ruled = kindByRule(reply, stop, pick);
  if (ruled) return `it ${PICKS[pick] ?? `is a plain "${ruled}" and ${AFTER[stop.ending]}`}`;

  const weights = model['kind-weights'];
  const column = REPLY_KINDS.indexOf(classifyReply(model, reply, stop).kind);
  const totals = new Map<string, number>();
  const add: Features['add'] = (name, value = 0, context, word) => {
    const row = weights.find(featureKey(name, value, context));
    const reason = describe(name, value, word, reply, stop.ending);
    if (row >= 0 && reason) totals.set(reason, (totals.get(reason) ?? 0) + (weights.cells[row + column] ?? 0));
  };
  addKindFeatures({ add }, exchangeOf(reply, stop, pick));
  const reasons = [...totals].filter(([, weight]) => weight > 0).sort(([, a], [, b]) => b - a);
  const strongest = reasons.slice(0, REASONS_GIVEN).map(([reason]) => reason);
  if (strongest.length === 0) return 'nothing in it points to another kind';
  return `it ${[strongest.slice(0, -1).join(', '), strongest.at(-1)].filter(Boolean).join(' and ')}`;
}

function describe(name: string, value: Part, word: Word | undefined, reply: Reply, ending: Ending): string | undefined {
  const { head, words, keywords } = reply;
  const quote = word && `"${head.slice(word.start, words[phraseEnd(words, words.indexOf(word))]?.end)}"`;
  if (name === 'ending') return AFTER[ending];
  if (name === 'pick') return PICKS[value];
  if (name === 'length') return Number(value) < 3 ? 'is short' : 'is long';
  if (name === 'code') return value === 0 ? undefined : 'holds code';
  if (name === 'failure') return 'holds a log of a failure';
  if (name.startsWith('asks')) return value === 'never' ? undefined : 'asks a question';
  if (name.startsWith('repeats')) {
    return value === 'nowhere' ? 'does not take up the words of the message' : `repeats ${quote} from the message`;
  }
  return quote && (word === keywords[0] ? `opens with ${quote}` : `says ${quote}`);
}
