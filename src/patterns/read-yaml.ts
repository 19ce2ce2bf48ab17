import type { Document, LineCounter, YAMLError } from 'yaml';
import { offsetOf, yaml } from '../shared/yaml';
import { compilePattern } from './compile';
import { CONDITIONS, type Family, type ListContents, ListError, type Pattern, SCOPES } from './list';

const SECTIONS = { block: 'block', allow: 'allow', steps: 'step' } as const;
const PATTERN_KEYS = [...SCOPES, 'verbs', 'words', 'except', 'unless'] as const;
const SWITCHES = ['true', 'yes', 'on', 'false', 'no', 'off'];

export function readYamlList(text: string, name: string): ListContents {
  const lines = new (yaml().LineCounter)();
  const document = parseYaml(text, lines);
  const [fault] = [...document.errors, ...document.warnings];
  if (fault) throw new ListError(name, lines.linePos(fault.pos[0]).line, explain(fault));
  lowerCaseKeys(document);
  const lineOf = (...path: PropertyKey[]) => lines.linePos(offsetOf(document.contents, path)).line;

  const { data: list, error } = listSchema().safeParse(document.toJS() ?? {});
  if (!list) {
    const [issue] = error.issues;
    const unknownKeys = issue?.code === 'unrecognized_keys' ? issue.keys.slice(0, 1) : [];
    throw new ListError(name, lineOf(...(issue?.path ?? []), ...unknownKeys), issue?.message ?? error.message);
  }

  const includes = (list.include ?? []).map((each, at) => ({ name: each, line: lineOf('include', at) }));
  const contents: ListContents = { message: list.message, includes, families: [], patterns: [] };
  for (const section of Object.keys(SECTIONS) as (keyof typeof SECTIONS)[]) {
    for (const [familyName, written] of Object.entries(list[section] ?? {})) {
      const body: FamilyBody = written ?? {};
      const family: Family = {
        name: familyName,
        effect: SECTIONS[section],
        enabled: body.enabled ?? true,
        safety: body.safety ?? false,
        needsStep: body['needs-step'],
        unlessStep: body['unless-step'],
        message: body.message,
      };
      contents.families.push(family);
      if (body.when) {
        const matcher = { kind: 'condition', condition: body.when } as const;
        const line = lineOf(section, familyName, 'when');
        contents.patterns.push({ text: `when: ${body.when}`, line, family, scope: 'ending', matcher });
      }
      for (const scope of PATTERN_KEYS) {
        body[scope]?.forEach((phrase, at) => {
          const line = lineOf(section, familyName, scope, at);
          if (phrase) contents.patterns.push(compilePattern(name, { text: phrase, line, family, scope }));
        });
      }
    }
  }
  contents.patterns.sort((one, other) => one.line - other.line);
  return contents;
}

/** Every value is read as text, so that a phrase such as `no` or `1.0` stays as it was typed. */
export function parseYaml(text: string, lineCounter?: LineCounter): Document {
  // Text pasted from a web page has no-break spaces, which YAML does not accept as indentation.
  const plain = text.replace(/\r(?!\n)/g, '\n').replaceAll('\u00a0', ' ');
  return yaml().parseDocument(plain, { schema: 'failsafe', prettyErrors: false, lineCounter });
}

interface FamilyBody extends Partial<Record<Pattern['scope'], string[]>> {
  enabled?: boolean;
  safety?: boolean;
  message?: string;
  when?: (typeof CONDITIONS)[number];
  'needs-step'?: boolean;
  'unless-step'?: string[];
}

/** Like `yaml`, zod is loaded on first use. */
function listSchema() {
  const { z }: typeof import('zod') = require('zod');
  type Schema = import('zod').ZodType;
  const oneOf = (choices: readonly string[], found: unknown) =>
    `expected one of ${choices.join(', ')}${typeof found === 'string' && found ? `, but found "${found}"` : ''}`;
  /** A key with nothing after it counts as absent. */
  const optional = <Each extends Schema>(schema: Each) =>
    z.preprocess((value) => value || undefined, schema.optional());
  const text = (what: string) =>
    z.string(`${what} must be text. Put it in quotes if it has a colon or starts with a mark`).trim();
  const choice = <const Choice extends string>(choices: readonly Choice[]) =>
    z
      .string(oneOf(choices, ''))
      .toLowerCase()
      .pipe(z.enum(choices, { error: ({ input }) => oneOf(choices, input) }));
  const object = <Shape extends Record<string, Schema>>(shape: Shape, expected: string) =>
    z.strictObject(shape, {
      error: (issue) => (issue.code === 'unrecognized_keys' ? oneOf(Object.keys(shape), issue.keys[0]) : expected),
    });
  const families = <Shape extends Record<string, Schema>>(shape: Shape, scope: string) => {
    const family = object(shape, `expected a scope such as "${scope}:", with its phrases below it`);
    return optional(z.record(z.string(), optional(family), 'expected families by name'));
  };

  const flag = choice(SWITCHES)
    .transform((value) => SWITCHES.indexOf(value) < 3)
    .optional();
  const phrases = optional(z.array(text('a phrase'), 'expected phrases, each on a line of its own after "- "'));
  const names = optional(z.array(text('a name'), 'expected names, each on a line of its own after "- "'));
  const message = optional(text('the message'));
  const scopes = Object.fromEntries(SCOPES.map((scope) => [scope, phrases]));
  const common = { enabled: flag, ...scopes, except: phrases, unless: phrases };
  return object(
    {
      message,
      block: families({ ...common, 'needs-step': flag, message }, 'ending'),
      allow: families({ ...common, safety: flag, when: choice(CONDITIONS).optional(), 'unless-step': names }, 'ending'),
      steps: families({ enabled: flag, verbs: phrases, words: phrases, except: phrases }, 'verbs'),
      include: names,
    },
    'expected the keys message, block and allow',
  );
}

/** Keys may be written in any letter case. The names of families, one level down, keep theirs. */
function lowerCaseKeys(document: Document): void {
  yaml().visit(document, {
    Pair(_, { key }, ancestors) {
      const depth = ancestors.filter(yaml().isPair).length;
      if (depth !== 1 && yaml().isScalar(key)) key.value = String(key.value).toLowerCase();
    },
  });
}

function explain({ code, message }: YAMLError): string {
  const remedies: Partial<Record<YAMLError['code'], string>> = {
    DUPLICATE_KEY: 'this key appears twice. Merge the two, or rename one',
    TAB_AS_INDENT: 'this line is indented with a tab. Use spaces',
    BAD_DQ_ESCAPE: 'a backslash inside double quotes is an escape. Use single quotes',
  };
  return remedies[code] ?? `this is not valid YAML (${message}). Check its indentation and its quotes`;
}
