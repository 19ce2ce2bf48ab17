import { type Clues, featureOf } from '../../src/classify/clue';
import { judgeStop } from '../../src/classify/ending';
import { addEndingClues } from '../../src/classify/ending-clues';
import { addKindClues } from '../../src/classify/kind-clues';
import { pickOf } from '../../src/classify/menu';
import { parseMessage } from '../../src/classify/message';
import type { Model } from '../../src/classify/model';
import { parseReply } from '../../src/classify/reply';
import { ENDINGS, type Ending, REPLY_KINDS } from '../../src/shared/history';
import { type Example, readWritten } from './examples';
import { compileLexicon } from './lexicon';
import { fitRegression, type Sample } from './regression';

const ENDING_PENALTIES = { cues: 6, words: 12 };
const KIND_PENALTIES = { cues: 8, words: 24 };
const FOLDS = 3;

/** Gives a function that learns a model from labelled stops and the written cases. */
export function createLearner(): (labelled: Example[]) => Model {
  const lexicons = { 'stop-cues': compileLexicon('stop'), 'reply-cues': compileLexicon('reply') };
  const written = readWritten();

  function endingSample({ source, message, ending }: Example): Sample {
    const features = featuresOf((clues) => addEndingClues(clues, parseMessage(message, lexicons['stop-cues'])));
    return { features, label: ENDINGS.indexOf(ending), source };
  }

  function kindSample({ source, message, reply, kind }: Example, ending: Ending): Sample {
    const stop = { ending, message: parseMessage(message, lexicons['stop-cues']) };
    const parsed = parseReply(reply, lexicons['reply-cues']);
    const pick = pickOf(parsed, stop.message, lexicons['stop-cues']);
    return {
      features: featuresOf((clues) => addKindClues(clues, parsed, stop, pick)),
      label: REPLY_KINDS.indexOf(kind),
      source,
    };
  }

  // A stop that several written replies share counts once.
  const writtenStops = [...new Map(written.map((example) => [example.message, example])).values()];
  const fitEndings = (labelled: Example[]) =>
    fitRegression([...labelled, ...writtenStops].map(endingSample), ENDING_PENALTIES);

  /** Kinds are learned from the endings that a model reads which has not seen their source, mistakes and all. */
  function kindSamples(labelled: Example[]): Sample[] {
    const sources = [...new Set(labelled.map(({ source }) => source))];
    return Array.from({ length: FOLDS }).flatMap((_, fold) => {
      const inFold = ({ source }: Example) => sources.indexOf(source) % FOLDS === fold;
      const model = { ...lexicons, endings: fitEndings(labelled.filter((example) => !inFold(example))) };
      return labelled.filter(inFold).map((example) => kindSample(example, judgeStop(model, example.message).ending));
    });
  }

  return (labelled) => {
    const samples = [...kindSamples(labelled), ...written.map((example) => kindSample(example, example.ending))];
    return { ...lexicons, endings: fitEndings(labelled), kinds: fitRegression(samples, KIND_PENALTIES) };
  };
}

function featuresOf(addTo: (clues: Clues) => void): number[] {
  const features: number[] = [];
  addTo({ add: (clue, value, detail) => features.push(featureOf(clue, value, detail)) });
  return features;
}
