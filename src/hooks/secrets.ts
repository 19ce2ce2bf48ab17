import { basename, isAbsolute } from 'node:path';
import { contentOf, entriesOf, statOf } from '../shared/files';
import { isObject, parseObject } from '../shared/json';

const SECRET_NAME =
  /(?:^|_|API|ACCESS|PRIVATE)KEYS?(?:_|$)|TOKEN|SECRET|PASSW|CREDENTIAL|WEBHOOK|COOKIE|HEADERS|(?:^|_)(?:PASS|PAT|AUTH|DSN)(?:_|$)|_PWD$/i;
const SWITCH_OR_SMALL_NUMBER = /^(?:\d{0,6}|true|false|yes|no|on|off)$/i;
/** Too short to be a key, or a few ordinary words. To hide these would garble ordinary output. */
const ORDINARY_VALUE = /^(?:.{0,7}|\p{Lu}?[\p{Ll}' -]{1,14})$/u;
/** Six or more letters and digits, with some of each, as in a short password. */
const LOOKS_LIKE_PASSWORD = /^(?=.*\d)(?=.*[a-z])[a-z\d!@#$%^&*]{6,}$/i;
const LOOKS_LIKE_KEY = /(?=[\w+/=-]*\d)(?=[\w+/=-]*[a-z])[\w+/=-]{16}/i;
const PASSWORD_IN_URL = /:\/\/[^\s/:@]*:([^\s/@]+)@/;
const ASSIGNMENT = /(?:^|\s)(\w+)[ \t]*=[ \t]*(?:"([^"]*)"|'([^']*)'|(\S*))/g;
const LARGEST_FILE = 256 * 1024;
const SHORTEST_HIDDEN = 3;

/** Whether the variable's name marks it as a secret. */
export function isNamedSecret(name: string, value: string): boolean {
  return SECRET_NAME.test(name) && !SWITCH_OR_SMALL_NUMBER.test(value);
}

/** Whether the value has the form of a key, or of an address with a password. */
export function looksLikeSecret(value: string): boolean {
  return !isExistingPath(value) && (LOOKS_LIKE_KEY.test(value.slice(0, 4096)) || PASSWORD_IN_URL.test(value));
}

/** Removes secrets from a hook's output before it is stored or shown. It goes by their values, whatever their names. */
export class SecretMask {
  private readonly labels = new Map<string, string>();
  private pattern?: RegExp;

  addVariables(variables: Record<string, unknown>): void {
    for (const [name, written] of Object.entries(variables)) {
      const value = String(written ?? '').trim();
      const isOrdinary = ORDINARY_VALUE.test(value) && !LOOKS_LIKE_PASSWORD.test(value) && !isNamedSecret(name, value);
      if (isOrdinary || isExistingPath(value)) continue;
      const parts = value.split(/\s+/).filter(looksLikeSecret);
      this.add([value, PASSWORD_IN_URL.exec(value)?.[1] ?? '', ...parts], `$${name}`);
    }
  }

  /** Adds the secrets that a shell line sets or sends, as in `TOKEN=abc ./hook.sh`. */
  addCommand(line: string): void {
    const set = Object.entries(assignmentsIn(line)).filter(([name, value]) => isNamedSecret(name, value));
    this.addVariables(Object.fromEntries(set.filter(([, value]) => !value.startsWith('$'))));
    this.add(line.match(/(?<=Bearer )[\w.+/=-]{8,}/g) ?? []);
  }

  /** Adds the variables of a settings file or a `.env` file. Any other file is ignored. */
  addVariablesOf(path: string): void {
    const name = basename(path);
    if (/^\.env(?!.*(?:example|sample))|\.env$/.test(name)) this.addVariables(assignmentsIn(smallContentOf(path)));
    if (/^settings.*\.json/.test(name)) this.addVariables(settingsVariables(path));
  }

  /** Adds every word that could be a key in a credential file, or in the files of a credential folder. */
  addCredentials(path: string): void {
    for (const entry of entriesOf(path)) if (entry.isFile()) this.addCredentials(`${path}/${entry.name}`);
    const words = smallContentOf(path).split(/[\s"',:@<>]+|=(?=[^=\s])/);
    this.add(words.filter((word) => word.length >= 12 && !ORDINARY_VALUE.test(word) && !isAbsolute(word)));
  }

  add(values: string[], label = 'secret'): void {
    for (const value of values.filter(({ length }) => length >= SHORTEST_HIDDEN)) {
      if (this.labels.has(value)) continue;
      for (const spelling of [value, JSON.stringify(value).slice(1, -1)]) this.labels.set(spelling, label);
      this.pattern = undefined;
    }
  }

  apply(text: string): string {
    if (text === '' || this.labels.size === 0) return text;
    const longestFirst = () => [...this.labels.keys()].sort((one, other) => other.length - one.length);
    this.pattern ??= new RegExp(longestFirst().map(escapeRegExp).join('|'), 'g');
    return text.replace(this.pattern, (value) => `[hidden ${this.labels.get(value)}]`);
  }
}

/** The `env` of a settings file. Empty if the file is missing or damaged. */
export function settingsVariables(path: string): Record<string, string> {
  const env = parseObject(smallContentOf(path).trim())?.env;
  return Object.fromEntries(Object.entries(isObject(env) ? env : {}).map(([name, value]) => [name, String(value)]));
}

/** The `NAME=value` pairs in a shell line or a `.env` file. */
export function assignmentsIn(text: string): Record<string, string> {
  const pairs = [...text.matchAll(ASSIGNMENT)].map(([, name, double, single, bare]) => [
    name,
    double ?? single ?? bare?.replace(/;.*/, ''),
  ]);
  return Object.fromEntries(pairs);
}

export function escapeRegExp(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}

/** Also a list of paths, such as the PATH. */
function isExistingPath(value: string): boolean {
  return isAbsolute(value) && value.split(':').some(statOf);
}

function smallContentOf(path: string): string {
  const found = statOf(path);
  return found?.isFile() && found.size <= LARGEST_FILE ? contentOf(path) : '';
}
