import { isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from 'yaml';
import { UserError } from '../shared/errors';
import { REPLY_KINDS, type ReplyKind } from '../shared/history';
import { kindNamed } from '.';
import { type Phrases, phraseHashes } from './phrases';

type Fail = (node: unknown, cause: string) => never;

/** The phrases in the text of a config file. `path` names the file in an error. */
export function parseConfig(text: string, path: string): Phrases {
  const lineCounter = new LineCounter();
  // The failsafe schema keeps `1`, `true` and `null` as the words that they are.
  const { contents, errors } = parseDocument(text, { schema: 'failsafe', lineCounter, prettyErrors: false });
  const failAt = (offset: number, cause: string): never => {
    throw new UserError(`The config file ${path} is wrong at line ${lineCounter.linePos(offset).line}: ${cause}`);
  };
  const fail: Fail = (node, cause) => failAt((isNode(node) && node.range?.[0]) || 0, cause);
  if (errors[0]) failAt(errors[0].pos[0], `${errors[0].message}. Write it as YAML.`);

  const phrases: Phrases = {};
  for (const { key, value } of entriesOf(contents, 'expected "phrases:" with kinds below it.', fail)) {
    if (String(key).toLowerCase() !== 'phrases') fail(key, `"${key}" is not a setting. The only one is "phrases".`);
    for (const entry of entriesOf(value, 'expected a kind and its phrases, such as "yes: [ship it]".', fail)) {
      const kind = kindNamed(String(entry.key));
      if (!kind) return fail(entry.key, `"${entry.key}" is not a kind. Use one of: ${REPLY_KINDS.join(', ')}.`);
      for (const node of isSeq(entry.value) ? entry.value.items : [entry.value]) addPhrase(phrases, kind, node, fail);
    }
  }
  return phrases;
}

function entriesOf(node: unknown, expected: string, fail: Fail) {
  if (isBlank(node)) return [];
  return isMap(node) ? node.items : fail(node, expected);
}

function addPhrase(phrases: Phrases, kind: ReplyKind, node: unknown, fail: Fail): void {
  if (isBlank(node)) return;
  if (!isScalar(node)) fail(node, `a phrase of "${kind}" must be plain text. Put it in quotes.`);
  const phrase = String(node);
  const words = phraseHashes(phrase).join();
  if (!words) fail(node, `the phrase "${phrase}" has no word in it.`);
  const rival = REPLY_KINDS.find((each) => phrases[each]?.some((other) => phraseHashes(other).join() === words));
  if (rival && rival !== kind) fail(node, `"${phrase}" is under both "${rival}" and "${kind}". Keep one.`);
  phrases[kind] = [...(phrases[kind] ?? []), phrase];
}

function isBlank(node: unknown): boolean {
  return node === null || (isScalar(node) && String(node).trim() === '');
}
