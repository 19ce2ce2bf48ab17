import { LineCounter, parseDocument } from 'yaml';
import * as z from 'zod/mini';
import { UserError } from '../shared/errors';
import { REPLY_KINDS, type ReplyKind } from '../shared/history';
import { offsetOf } from '../shared/yaml';
import { kindNamed } from '.';
import { type Phrases, phraseHashes } from './phrases';

/** The phrases in the text of a config file. `path` names the file in an error. */
export function parseConfig(text: string, path: string): Phrases {
  const lineCounter = new LineCounter();
  // The failsafe schema keeps `1`, `true` and `null` as the words that they are.
  const document = parseDocument(text, { schema: 'failsafe', lineCounter, prettyErrors: false });
  const fail = (offset: number, cause: string): never => {
    throw new UserError(`The config file ${path} is wrong at line ${lineCounter.linePos(offset).line}: ${cause}`);
  };
  const [syntaxError] = document.errors;
  if (syntaxError) fail(syntaxError.pos[0], `${syntaxError.message}. Write it as YAML.`);

  const { data, error } = CONFIG.safeParse(document.toJS());
  const [issue] = error?.issues ?? [];
  if (issue)
    fail(
      offsetOf(document.contents, issue.path),
      issue.code === 'invalid_key' ? String(issue.issues[0]?.message) : issue.message,
    );

  const phrases: Phrases = {};
  const kindsByWords = new Map<string, ReplyKind>();
  for (const [setting, byKind] of Object.entries(data ?? {})) {
    for (const [name, list] of Object.entries(byKind)) {
      const kind = kindNamed(name) as ReplyKind;
      for (const [at, phrase] of list.entries()) {
        if (!phrase) continue;
        const words = phraseHashes(phrase).join();
        const rival = kindsByWords.get(words) ?? kind;
        if (rival !== kind)
          fail(
            offsetOf(document.contents, [setting, name, at]),
            `"${phrase}" is under both "${rival}" and "${kind}". Keep one.`,
          );
        kindsByWords.set(words, kind);
        phrases[kind] = [...(phrases[kind] ?? []), phrase];
      }
    }
  }
  return phrases;
}

/** A key with nothing after it counts as empty. */
const blankAsEmpty = z.transform((value) => value || {});

const PHRASE = z.string({ error: 'a phrase must be plain text. Put it in quotes.' }).check(
  z.trim(),
  z.refine((phrase) => !phrase || phraseHashes(phrase).length > 0, {
    error: ({ input }) => `the phrase "${input}" has no word in it.`,
  }),
);

const KIND = z.string().check(
  z.refine((name) => kindNamed(name) !== undefined, {
    error: ({ input }) => `"${input}" is not a kind. Use one of: ${REPLY_KINDS.join(', ')}.`,
  }),
);

const PHRASES = z.record(
  KIND,
  z.pipe(
    z.transform((value) => [value ?? []].flat()),
    z.array(PHRASE),
  ),
  {
    error: 'expected a kind and its phrases, such as "yes: [ship it]".',
  },
);

const SETTING = z
  .string()
  .check(z.regex(/^phrases$/i, { error: ({ input }) => `"${input}" is not a setting. The only one is "phrases".` }));

const CONFIG = z.pipe(
  blankAsEmpty,
  z.record(SETTING, z.pipe(blankAsEmpty, PHRASES), { error: 'expected "phrases:" with kinds below it.' }),
);
