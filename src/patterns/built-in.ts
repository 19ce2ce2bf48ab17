import { packagePath, readUserFile } from '../shared/files';
import type { ListContents } from './list';

export const BUILT_IN_NAME = 'built-in list';

let contents: ListContents | undefined;

export function builtInText(): string {
  return readUserFile(packagePath('data', 'patterns.yaml'), BUILT_IN_NAME);
}

/** The built-in list, with the families that are switched off. The build has read it, since nearly every replay needs it. */
export function builtInContents(): ListContents {
  contents ??= relink(JSON.parse(readUserFile(packagePath('dist', 'built-in.json'), BUILT_IN_NAME)));
  return contents;
}

/** JSON gives each pattern a copy of its family, where they must share one. */
function relink(stored: ListContents): ListContents {
  const families = new Map(stored.families.map((family) => [family.name, family]));
  for (const pattern of stored.patterns) pattern.family = families.get(pattern.family.name) ?? pattern.family;
  return stored;
}
