import { UserError } from '../shared/errors';
import { packagePath, readUserFile } from '../shared/files';
import { APPROVAL_RULE } from './decide';
import { type Family, type ListContents, ListError, type Pattern, type PatternList } from './list';
import { indexPatterns } from './match';
import { readPlainList } from './read-plain';
import { readYamlList } from './read-yaml';

export const BUILT_IN_NAME = 'built-in list';
export const USUAL_LIST_FILE = 'patterns.yaml';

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
  checkStepNames(families, patterns, name);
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

let builtIn: ListContents | undefined;

/** The built-in list, with the families that are switched off. The build parses it, since most replays need it. */
export function builtInContents(): ListContents {
  if (builtIn) return builtIn;
  const stored: ListContents = JSON.parse(readUserFile(packagePath('dist', 'built-in.json'), BUILT_IN_NAME));
  // JSON gives each pattern its own copy of the family, but families are compared by identity.
  const families = new Map(stored.families.map((family) => [family.name, family]));
  for (const pattern of stored.patterns) pattern.family = families.get(pattern.family.name) ?? pattern.family;
  builtIn = stored;
  return stored;
}

function readYamlOrBuiltIn(text: string, name: string): ListContents {
  return text === builtInText() ? builtInContents() : readYamlList(text, name);
}

/**
 * Adds what a list takes from the built-in list:
 * - the families that it includes by name;
 * - the safety families, if it includes a blocking family or is a plain list, which cannot mark its own;
 * - the steps, if it refers to steps and defines none.
 */
function withBuiltInFamilies(own: ListContents, name: string): Pick<ListContents, 'families' | 'patterns'> {
  const usesSteps = ({ needsStep, unlessStep }: Family) => needsStep || unlessStep;
  const hasSteps = own.families.some(({ effect }) => effect === 'step');
  if (own.includes.length === 0 && !isPlainList(name) && (hasSteps || !own.families.some(usesSteps))) return own;

  const { families, patterns } = builtInContents();
  const named = own.includes.map((include) => {
    const family = families.find((each) => each.name === include.name.toLowerCase() && each.effect !== 'step');
    if (family) return family;
    const cause = `the built-in list has no family "${include.name}". \`stopscore init\` writes that list to a file`;
    throw new ListError(name, include.line, cause);
  });
  const includesBlocks = named.some(({ effect }) => effect === 'block');
  const ownTexts = new Set(own.patterns.filter(({ family }) => family.enabled).map(keyOf));
  const taken = families.filter(
    (family) =>
      named.includes(family) || (family.safety && (includesBlocks || (isPlainList(name) && !family.unlessStep))),
  );
  if (!hasSteps && [...own.families, ...taken].some(usesSteps)) {
    taken.push(...families.filter(({ effect }) => effect === 'step'));
  }
  const copies = new Map(taken.map((family) => [family, { ...family, enabled: true }]));
  const added = patterns.flatMap((pattern) => {
    const family = copies.get(pattern.family);
    return family && !ownTexts.has(keyOf(pattern)) ? [{ ...pattern, family }] : [];
  });
  return { families: [...own.families, ...copies.values()], patterns: [...own.patterns, ...added] };
}

function keyOf({ family, scope, text }: Pattern): string {
  return `${family.effect} ${family.name} ${scope} ${text}`;
}

function checkStepNames(families: Family[], patterns: Pattern[], name: string): void {
  const steps = families.filter(({ effect }) => effect === 'step').map((step) => step.name);
  const builtInSteps = () => builtInContents().families.map((family) => family.name);
  for (const { family, line } of patterns) {
    const unknown = family.unlessStep?.find((step) => !steps.includes(step) && !builtInSteps().includes(step));
    if (unknown) {
      throw new ListError(
        name,
        line,
        `${family.name} names the step "${unknown}", but the steps are ${steps.join(', ')}`,
      );
    }
  }
}
