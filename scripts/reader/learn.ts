import { addEndingFeatures, classifyStop, type StopReading } from '../../src/classify/ending';
import { exchangeOf } from '../../src/classify/kind';
import { addKindFeatures } from '../../src/classify/kind-features';
import { parseMessage } from '../../src/classify/message';
import type { Features } from '../../src/classify/model';
import { pickOf } from '../../src/classify/options';
import { parseReply } from '../../src/classify/reply';
import { ENDINGS, REPLY_KINDS } from '../../src/shared/history';
import { compileLexicons, compileWeights } from './compile';
import { type Example, groupBySource, readWritten, splitBySource } from './examples';
import { fitRegression, type Sample } from './regression';

const ENDING_PENALTIES = { named: 6, words: 11 };
const KIND_PENALTIES = { named: 18, words: 24 };
/** The rows of a larger source count less each, or one person's habits would be learned as everyone's. */
const LARGE_SOURCE = 200;
const WRITTEN_IMPORTANCE = 0.6;
const FOLDS = 3;

/** Learns the text of the two weights files from labelled stops and the written cases. */
export function learnWeights(labelled: Example[]): { endings: string; kinds: string } {
  const lexicons = compileLexicons();
  const written = readWritten();
  const parsedMessage = ({ message }: Example) => parseMessage(message, lexicons['message-lexicon']);

  const sizes = new Map(groupBySource(labelled).map((rows) => [rows[0]?.source, rows.length]));

  function toSample({ source }: Example, label: string, addTo: (features: Features) => void): Sample {
    const features: string[] = [];
    addTo({ add: (name, value = 0, context = 0) => features.push(`${name}\t${value}\t${context}`) });
    const size = sizes.get(source);
    return {
      features,
      label,
      source,
      importance: size ? Math.min(1, Math.sqrt(LARGE_SOURCE / size)) : WRITTEN_IMPORTANCE,
    };
  }

  function fitEndings(examples: Example[]): string {
    // A stop that several written replies share counts once.
    const writtenStops = new Map(written.map((example) => [example.message, example])).values();
    const samples = [...examples, ...writtenStops].map((example) =>
      toSample(example, example.ending, (features) => addEndingFeatures(features, parsedMessage(example))),
    );
    return fitRegression(samples, ENDINGS, ENDING_PENALTIES);
  }

  function kindSample(example: Example, stop: StopReading): Sample {
    const reply = parseReply(example.reply, lexicons['reply-lexicon']);
    const pick = pickOf(reply, stop.message, lexicons['message-lexicon']);
    return toSample(example, example.kind, (features) => addKindFeatures(features, exchangeOf(reply, stop, pick)));
  }

  // In use, some endings are misread. So kinds are learned from the endings of a model that has not seen their source.
  const kindSamples = splitBySource(labelled, FOLDS).flatMap(({ held, rest }) => {
    const model = { ...lexicons, 'ending-weights': compileWeights(fitEndings(rest)) };
    return held.map((example) => kindSample(example, classifyStop(model, example.message)));
  });
  const endings = fitEndings(labelled);
  const model = { ...lexicons, 'ending-weights': compileWeights(endings) };
  kindSamples.push(
    ...written.map((example) =>
      kindSample(example, { ...classifyStop(model, example.message), ending: example.ending }),
    ),
  );
  return { endings, kinds: fitRegression(kindSamples, REPLY_KINDS, KIND_PENALTIES) };
}
