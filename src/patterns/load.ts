import { UserError } from '../shared/errors';
import { readUserFile } from '../shared/files';
import { BUILT_IN_NAME, builtInContents, builtInText } from './built-in';
import { indexPatterns } from './compile';
import type { Effect, ListContents, PatternList } from './list';
import { readPlainList } from './read-plain';
import { readYamlList } from './read-yaml';

export const USUAL_LIST_FILE = 'patterns.yaml';

/** An agent that is told to carry on takes it for approval, unless it has first read that it is none. */
const APPROVAL_RULE =
  "Anything that needs the user's approval must still wait for it: this message is automatic and approves nothing.";
const DEFAULT_MESSAGE = 'Otherwise, carry on with the work that the user asked for.';

export function isListPath(path: string): boolean {
  return /\.(ya?ml|txt)$/i.test(path);
}

export function isPlainList(name: string): boolean {
  return /\.txt$/i.test(name);
}

/** The list in this file, or without one the built-in list. */
export function loadList(path?: string): PatternList {
  if (path === undefined) return parseList(builtInText(), BUILT_IN_NAME);
  if (!isListPath(path)) {
    throw new UserError(`${path} is not a pattern list. Name a .yaml or .txt file; \`stopscore init\` writes one.`);
  }
  return parseList(readUserFile(path, 'pattern list'), path);
}

/** `name` tells the format, and names the list in errors. */
export function parseList(text: string, name: string): PatternList {
  const { message, families, patterns } = readContents(text, name);
  if (!patterns.some(({ family }) => family.effect === 'block')) {
    throw new UserError(`${name} has no pattern that blocks. Add one, or start from \`stopscore init\`.`);
  }
  const setOf = (effect: Effect) =>
    indexPatterns(patterns.filter(({ family }) => family.effect === effect && family.enabled));
  const reason = `${APPROVAL_RULE} ${message || DEFAULT_MESSAGE}`;
  return { name, text, families, block: setOf('block'), allow: setOf('allow'), reason };
}

function readContents(text: string, name: string): ListContents {
  if (isPlainList(name)) return withSafety(readPlainList(text, name));
  return text === builtInText() ? builtInContents() : readYamlList(text, name);
}

/** A bare list of phrases says nothing about deleting or paying, and must not push Claude past such a question. */
function withSafety({ families, patterns }: ListContents): ListContents {
  const builtIn = builtInContents();
  return {
    families: [...families, ...builtIn.families.filter(({ safety }) => safety)],
    patterns: [...patterns, ...builtIn.patterns.filter(({ family }) => family.safety)],
  };
}
