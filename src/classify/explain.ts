import { type Ending, REPLY_KINDS } from '../shared/history';
import { Clue, type Clues, featureOf } from './clue';
import { Echo } from './echo';
import type { StopReading } from './ending';
import { judgeReply } from './kind';
import { addKindClues } from './kind-clues';
import { Pick, pickOf } from './menu';
import type { Model } from './model';
import { plainKind } from './plain-kind';
import { phraseAt, type Reply } from './reply';
import type { Word } from './words';

const REASONS_GIVEN = 3;

/** The rule that gave the kind, or the evidence that weighed most for it in the model. */
export function explainKind(model: Model, reply: Reply, stop: StopReading): string {
  const pick = pickOf(reply, stop.message, model['stop-cues']);
  const plain = plainKind(reply, stop.ending, pick);
  if (plain) return `it ${PICKS[pick] ?? `is a plain "${plain}" and ${AFTER[stop.ending]}`}`;

  const column = REPLY_KINDS.indexOf(judgeReply(model, reply, stop).kind);
  const weights = new Map<string, number>();
  const add: Clues['add'] = (clue, value, detail, word) => {
    const row = model.kinds.find(featureOf(clue, value, detail));
    const reason = describe(clue, value, word, reply, stop.ending);
    if (row >= 0 && reason) weights.set(reason, (weights.get(reason) ?? 0) + (model.kinds.cells[row + column] ?? 0));
  };
  addKindClues({ add }, reply, stop, pick);
  const reasons = [...weights].filter(([, weight]) => weight > 0).sort(([, a], [, b]) => b - a);
  const strongest = reasons.slice(0, REASONS_GIVEN).map(([reason]) => reason);
  if (strongest.length === 0) return 'nothing in it points to another kind';
  return `it ${[strongest.slice(0, -1).join(', '), strongest.at(-1)].filter(Boolean).join(' and ')}`;
}

const AFTER: Record<Ending, string> = {
  blocked: 'follows a request for your help',
  waiting: 'follows a wait for background work',
  question: 'follows a question',
  offer: 'follows an offer',
  unfinished: 'follows unfinished work',
  done: 'follows a message that asked nothing',
};

const PICKS: Partial<Record<number, string>> = {
  [Pick.Recommended]: 'picks the recommended option',
  [Pick.Against]: 'picks another option than the recommended one',
  [Pick.Open]: 'picks from a menu with no recommendation',
  [Pick.Several]: 'picks several options',
};

function describe(clue: Clue, value: number, word: Word | undefined, reply: Reply, ending: Ending): string | undefined {
  const quote = word && `"${phraseAt(reply, word)}"`;
  switch (clue) {
    case Clue.Ending:
      return AFTER[ending];
    case Clue.Pick:
      return PICKS[value];
    case Clue.Asks:
      return value > 0 ? 'asks a question' : undefined;
    case Clue.Length:
      return value < 3 ? 'is short' : 'is long';
    case Clue.Code:
      return value > 0 ? 'holds code' : undefined;
    case Clue.Failure:
      return 'holds a log of a failure';
    case Clue.Echo:
    case Clue.EchoByAsking:
    case Clue.EchoByOpening:
      return value === Echo.None ? 'does not take up the words of the message' : `repeats ${quote} from the message`;
    default:
      return quote && (word === reply.gist[0] ? `opens with ${quote}` : `says ${quote}`);
  }
}
