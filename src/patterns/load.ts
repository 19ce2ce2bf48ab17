import { UserError } from '../shared/errors';
import { packagePath, readUserFile } from '../shared/files';
import { APPROVAL_RULE } from './decide';
import { type Family, type ListContents, ListError, type Pattern, type PatternList } from './list';
import { indexPatterns } from './match';
import { readPlainList } from './read-plain';
import { readYamlList } from './read-yaml';

export const BUILT_IN_NAME = 'built-in list';
export const USUAL_LIST_FILE = 'patterns.yaml';
/** Under `include`, this name stands for every built-in safety family. */
export const ALL_SAFETY = 'safety';

const DEFAULT_MESSAGE = 'Otherwise, carry on with the work that the user asked for.';

/** Every list that has a family with `needs-step` gets this exemption, so that results can show what it let through. */
const UNKNOWN_STEP: Pattern = {
  text: 'no ordinary step is named',
  line: 0,
  family: { name: 'unknown-step', effect: 'allow', enabled: true, safety: true },
  scope: 'ending',
  matcher: { kind: 'condition', condition: 'unknown-step' },
};

/** Loads the list in this file, or the built-in list if there is no path. */
export function loadList(path?: string): PatternList {
  if (path === undefined) return parseList(builtInText(), BUILT_IN_NAME);
  if (!isListPath(path)) {
    throw new UserError(`${path} is not a pattern list. Name a .yaml or .txt file; \`stopscore init\` writes one.`);
  }
  return parseList(readUserFile(path, 'pattern list'), path);
}

/** `name` tells the format, and names the list in errors. */
export function parseList(text: string, name: string): PatternList {
  const own = isPlainList(name) ? readPlainList(text, name) : readYamlOrBuiltIn(text, name);
  const { families, patterns } = withBuiltInFamilies(own, name);
  if (!patterns.some(({ family }) => family.effect === 'block')) {
    throw new UserError(`${name} has no pattern that blocks. Add one, or start from \`stopscore init\`.`);
  }
  checkStepNames(
    own,
    families.filter(({ effect }) => effect === 'step'),
    name,
  );
  const all = families.some(({ needsStep }) => needsStep) ? [...patterns, UNKNOWN_STEP] : patterns;
  const setOf = (effect: Family['effect']) =>
    indexPatterns(all.filter(({ family }) => family.effect === effect && family.enabled));
  const reason = `${APPROVAL_RULE} nothing. ${own.message || DEFAULT_MESSAGE}`;
  return { name, text, families, block: setOf('block'), allow: setOf('allow'), steps: setOf('step'), reason };
}

export function isListPath(path: string): boolean {
  return /\.(ya?ml|txt)$/i.test(path);
}

export function isPlainList(name: string): boolean {
  return /\.txt$/i.test(name);
}

export function builtInText(): string {
  return readUserFile(packagePath('data', 'patterns.yaml'), BUILT_IN_NAME);
}

let parsedBuiltIn: ListContents | undefined;

/** The built-in list, with the families that are switched off. The build parses it, since most replays need it. */
export function builtInContents(): ListContents {
  if (parsedBuiltIn) return parsedBuiltIn;
  const stored: ListContents = JSON.parse(readUserFile(packagePath('dist', 'built-in.json'), BUILT_IN_NAME));
  // JSON gives each pattern its own copy of the family, but families are compared by identity.
  const families = new Map(stored.families.map((family) => [family.name, family]));
  for (const pattern of stored.patterns) pattern.family = families.get(pattern.family.name) ?? pattern.family;
  parsedBuiltIn = stored;
  return stored;
}

function readYamlOrBuiltIn(text: string, name: string): ListContents {
  return text === builtInText() ? builtInContents() : readYamlList(text, name);
}

/**
 * Adds what a list takes from the built-in list:
 * - the families that it includes by name. A blocking one comes with the built-in exemptions;
 * - the safety families, if it includes `safety` or is a plain list, which cannot mark its own;
 * - the steps, if it refers to steps and defines none.
 */
function withBuiltInFamilies(own: ListContents, name: string): Pick<ListContents, 'families' | 'patterns'> {
  const usesSteps = ({ needsStep, unlessStep }: Family) => needsStep || unlessStep;
  const hasSteps = own.families.some(({ effect }) => effect === 'step');
  if (own.includes.length === 0 && !isPlainList(name) && (hasSteps || !own.families.some(usesSteps))) return own;

  const builtIn = builtInContents();
  const [families, patterns] = [[...own.families], [...own.patterns]];
  const taken = new Set<Family>();
  const take = (isWanted: (family: Family) => boolean, line = 0, included = false) => {
    for (const original of builtIn.families.filter((each) => !taken.has(each) && isWanted(each))) {
      const family = { ...original, enabled: true, included };
      taken.add(original);
      families.push(family);
      patterns.push(...builtIn.patterns.flatMap((each) => (each.family === original ? { ...each, family, line } : [])));
    }
  };

  if (isPlainList(name)) take(({ safety, unlessStep }) => safety && !unlessStep);
  for (const { name: written, line } of own.includes) {
    const wanted = written.toLowerCase();
    const named = builtIn.families.find((family) => family.name === wanted && family.effect !== 'step');
    if (wanted === ALL_SAFETY) take(({ safety }) => safety, line);
    else if (named) take((family) => family === named, line, named.effect === 'block');
    else {
      const cause = `the built-in list has no family "${written}". \`stopscore init\` writes that list to a file`;
      throw new ListError(name, line, cause);
    }
  }
  if (families.some(({ included }) => included)) take(({ effect, enabled }) => effect === 'allow' && enabled, 0, true);
  if (!hasSteps && families.some(usesSteps)) take(({ effect }) => effect === 'step');
  return { families, patterns };
}

/** A misspelt name under `unless-step` would silently change what the list blocks. */
function checkStepNames({ families, patterns }: ListContents, steps: Family[], name: string): void {
  const names = steps.map((step) => step.name);
  for (const family of families) {
    const unknown = family.unlessStep?.find((step) => !names.includes(step));
    if (!unknown) continue;
    const line = patterns.find((pattern) => pattern.family === family)?.line ?? 1;
    throw new ListError(
      name,
      line,
      `${family.name} names the step "${unknown}", but the steps are ${names.join(', ')}`,
    );
  }
}
