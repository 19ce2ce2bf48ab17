import { parse } from 'ndjson';
import { kindNamed } from '../classify';
import { UserError } from '../shared/errors';
import { REPLY_KINDS, type ReplyKind } from '../shared/history';
import type { Store } from '../store/database';
import { type Label, type LabelTarget, labelTargetSearch } from '../store/labels';

/** One line of a label file. It holds no conversation text. */
interface LabelLine {
  /** The stop, or the prompt where it answers none. */
  id: string;
  kind: ReplyKind;
  /** Which reply was meant, since a stop has another after a rewind. Without it, the stop's present reply is. */
  promptId?: string;
}

export function toLabelLine({ stopId, promptId, kind }: Label): LabelLine {
  return { id: stopId ?? promptId, kind, promptId };
}

interface LabelFile {
  path: string;
  text: string;
  /** Passes over the ids that this history does not hold, instead of refusing the file. */
  skipUnknown?: boolean;
}

/** The labels that a file asks for. Any fault is thrown with its line, before anything is saved. */
export function readLabelFile(store: Store, sources: string[], file: LabelFile): { labels: Label[]; unknown: number } {
  const search = labelTargetSearch(store, sources);
  const parser = parse({ strict: false });
  const labels = new Map<string, Label & { line: number }>();
  let unknown = 0;

  for (const [index, text] of file.text.split(/\r\n?|\n/).entries()) {
    if (!text.trim()) continue;
    const fail = (cause: string): never => {
      throw new UserError(`The label file ${file.path} is wrong at line ${index + 1}: ${cause} No label was changed.`);
    };
    // One line at a time, since the parser's own errors do not say which line they are about.
    parser.write(`${text}\n`);
    const line = checkLine(parser.read(), fail);
    const target = targetOf(line, search(line.id), fail);
    if (!target) {
      if (!file.skipUnknown)
        fail(`this history has no reply for the id "${line.id}". --skip-unknown passes over such ids.`);
      unknown++;
      continue;
    }
    const earlier = labels.get(target.promptId);
    if (earlier && earlier.kind !== line.kind) fail(`line ${earlier.line} gives "${line.id}" another kind. Keep one.`);
    labels.set(target.promptId, { promptId: target.promptId, stopId: target.stopId, kind: line.kind, line: index + 1 });
  }
  return { labels: [...labels.values()], unknown };
}

type Fail = (cause: string) => never;

function checkLine(value: unknown, fail: Fail): LabelLine {
  const fields = Object.entries(value ?? {}).map(([name, field]) => [name.toLowerCase(), field]);
  const { id, kind, promptid }: Record<string, unknown> = Object.fromEntries(fields);
  if (typeof id !== 'string' || !id.trim() || typeof kind !== 'string') {
    return fail('expected one JSON object a line, such as {"id":"3f9a1c2e","kind":"yes"}.');
  }
  return {
    id: id.trim(),
    kind: kindNamed(kind) ?? fail(`"${kind}" is not a kind. Use one of: ${REPLY_KINDS.join(', ')}.`),
    promptId: typeof promptid === 'string' ? promptid.trim() : undefined,
  };
}

function targetOf({ id, promptId }: LabelLine, found: LabelTarget[], fail: Fail): LabelTarget | undefined {
  const idOf = (prompt: LabelTarget) => prompt.stopId ?? prompt.promptId;
  const exact = found.filter((prompt) => idOf(prompt) === id);
  const prompts = exact.length > 0 ? exact : found;
  if (new Set(prompts.map(idOf)).size > 1) fail(`several ids start with "${id}". Give more of it.`);
  return promptId ? prompts.find((prompt) => prompt.promptId === promptId) : prompts[0];
}
