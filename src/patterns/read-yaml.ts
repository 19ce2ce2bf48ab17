import type { LineCounter, YAMLError } from 'yaml';
import { compilePattern } from './compile';
import { CONDITIONS, type Effect, type Family, type ListContents, type Pattern, SCOPES } from './list';
import { ListError } from './list-error';

const SWITCHES = ['true', 'yes', 'on', 'false', 'no', 'off'] as const;
const BLOCK_KEYS = ['enabled', ...SCOPES, 'except'] as const;
const FAMILY_KEYS = { block: BLOCK_KEYS, allow: [...BLOCK_KEYS, 'safety', 'when'] } as const;

/** Every value is text, so that a phrase such as `no` or `1.0` stays as it was typed. */
export function parseYaml(text: string, lineCounter?: LineCounter) {
  // Text pasted from a web page has spaces that do not break, which YAML does not take for indentation.
  const plain = text.replace(/\r(?!\n)/g, '\n').replaceAll('\u00a0', ' ');
  return yaml().parseDocument(plain, { schema: 'failsafe', prettyErrors: false, lineCounter });
}

export function readYamlList(text: string, name: string): ListContents {
  return new YamlReader(name).read(text);
}

class YamlReader {
  private readonly lines = new (yaml().LineCounter)();
  private readonly contents: ListContents = { families: [], patterns: [] };

  constructor(private readonly name: string) {}

  read(text: string): ListContents {
    const document = parseYaml(text, this.lines);
    const [fault] = [...document.errors, ...document.warnings];
    if (fault) throw new ListError(this.name, this.lines.linePos(fault.pos[0]).line, explain(fault));
    for (const { key, value } of this.entries(document.contents, 'the keys message, block and allow')) {
      const section = this.choice(key, ['message', 'block', 'allow']);
      if (section === 'message') this.contents.message = this.text(value, 'the message').trim();
      else for (const family of this.entries(value, 'families by name')) this.family(section, family.key, family.value);
    }
    return this.contents;
  }

  private family(effect: Effect, name: unknown, body: unknown): void {
    const family: Family = { name: this.text(name, 'a name'), effect, enabled: true, safety: false };
    this.contents.families.push(family);
    for (const { key, value } of this.entries(body, 'a scope such as "ending:", with its phrases below it')) {
      const field = this.choice(key, FAMILY_KEYS[effect]);
      if (field === 'enabled' || field === 'safety') family[field] = /true|yes|on/.test(this.choice(value, SWITCHES));
      else if (field === 'when') this.contents.patterns.push(this.condition(family, value));
      else for (const item of this.items(value)) this.contents.patterns.push(this.pattern(family, field, item));
    }
  }

  private condition(family: Family, node: unknown): Pattern {
    const condition = this.choice(node, CONDITIONS);
    const test = { kind: 'condition', condition } as const;
    return { text: `when: ${condition}`, line: this.lineOf(node), family, scope: 'ending', test };
  }

  private pattern(family: Family, scope: Pattern['scope'], node: unknown): Pattern {
    const text = this.text(node, 'a phrase').trim();
    return compilePattern(this.name, { text, line: this.lineOf(node), family, scope });
  }

  private entries(node: unknown, expected: string): { key: unknown; value: unknown }[] {
    if (isBlank(node)) return [];
    return yaml().isMap(node) ? node.items : this.refuse(node, `expected ${expected}`);
  }

  private items(node: unknown): unknown[] {
    if (isBlank(node)) return [];
    if (!yaml().isSeq(node)) return this.refuse(node, 'expected phrases, each on a line of its own after "- "');
    return node.items.filter((item) => !isBlank(item));
  }

  private text(node: unknown, what: string): string {
    if (yaml().isScalar(node)) return String(node.value);
    return this.refuse(node, `${what} must be text. Put it in quotes if it has a colon or starts with a mark`);
  }

  private choice<Choice extends string>(node: unknown, choices: readonly Choice[]): Choice {
    const given = yaml().isScalar(node) ? String(node.value) : '';
    const choice = choices.find((each) => each === given.toLowerCase());
    return choice ?? this.refuse(node, `expected one of ${choices.join(', ')}${given && `, but found "${given}"`}`);
  }

  private lineOf(node: unknown): number {
    return this.lines.linePos((yaml().isNode(node) && node.range?.[0]) || 0).line;
  }

  private refuse(node: unknown, cause: string): never {
    throw new ListError(this.name, this.lineOf(node), cause);
  }
}

/** Loaded on first use: it costs as much as starting Node, and the built-in list and plain lists do without it. */
function yaml(): typeof import('yaml') {
  return require('yaml');
}

function isBlank(node: unknown): boolean {
  return node === null || (yaml().isScalar(node) && !node.value);
}

function explain({ code, message }: YAMLError): string {
  const remedies: Partial<Record<YAMLError['code'], string>> = {
    DUPLICATE_KEY: 'this key appears twice. Merge the two, or rename one',
    TAB_AS_INDENT: 'this line is indented with a tab. Use spaces',
    BAD_DQ_ESCAPE: 'a backslash inside double quotes is an escape. Use single quotes',
  };
  return remedies[code] ?? `this is not valid YAML (${message}). Check its indentation and its quotes`;
}
