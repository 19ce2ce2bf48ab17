import { collectInto } from '../../src/classify/clue';
import { collectEndingClues } from '../../src/classify/ending-clues';
import { collectKindClues } from '../../src/classify/kind-clues';
import { pickOf } from '../../src/classify/menu';
import { type Message, parseMessage } from '../../src/classify/message';
import { likeliest, type Model, predict } from '../../src/classify/model';
import { parseReply } from '../../src/classify/reply';
import type { Table } from '../../src/classify/table';
import { ENDINGS, type Ending, REPLY_KINDS } from '../../src/types';
import { type Example, readWritten } from './examples';
import { compileLexicon } from './lexicon';
import { fitRegression, type Sample } from './regression';

const ENDING_PENALTIES = { cues: 6, words: 12 };
const KIND_PENALTIES = { cues: 8, words: 24 };
const FOLDS = 3;

/** Gives a function that learns a model from labelled stops and the written cases. */
export function createLearner(): (labelled: Example[]) => Model {
  const [stopCues, replyCues] = [compileLexicon('stop'), compileLexicon('reply')];
  const written = readWritten();

  return (labelled) => {
    const examples = [...labelled, ...written];
    const messages = examples.map(({ message }) => parseMessage(message, stopCues));
    const endingSamples = examples.map(({ source, ending }, at) => {
      const features: number[] = [];
      collectEndingClues(messages[at] as Message, collectInto(features));
      return { features, label: ENDINGS.indexOf(ending), weight: at < labelled.length ? 1 : 0.5, source };
    });
    const endings = endingsAsRead(endingSamples.slice(0, labelled.length), endingSamples.slice(labelled.length));
    const kindSamples = examples.map(({ source, reply, kind, ending }, at) => {
      const features: number[] = [];
      const stop = { ending: endings[at] ?? ending, message: messages[at] as Message };
      const parsed = parseReply(reply, replyCues);
      collectKindClues(parsed, stop, pickOf(parsed, stop.message, stopCues), collectInto(features));
      return { features, label: REPLY_KINDS.indexOf(kind), weight: 1, source };
    });
    return {
      'stop-cues': stopCues,
      'reply-cues': replyCues,
      endings: fitRegression(endingSamples, ENDING_PENALTIES),
      kinds: fitRegression(kindSamples, KIND_PENALTIES),
    };
  };
}

/** Kinds are learned from endings as a model reads them that has not seen their source, mistakes and all. */
function endingsAsRead(labelled: Sample[], written: Sample[]): Ending[] {
  const sources = [...new Set(labelled.map(({ source }) => source))];
  const foldOf = ({ source }: Sample) => sources.indexOf(source) % FOLDS;
  const tables = Array.from({ length: FOLDS }, (_, fold) =>
    fitRegression([...labelled.filter((sample) => foldOf(sample) !== fold), ...written], ENDING_PENALTIES),
  );
  return labelled.map(
    (sample) => ENDINGS[likeliest(predict(tables[foldOf(sample)] as Table, sample.features))] as Ending,
  );
}
