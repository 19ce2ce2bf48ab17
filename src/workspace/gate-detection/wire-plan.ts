import { join, sep } from 'node:path';
import type { ProjectFolder } from '../../sandbox/project-folder';
import type { Session } from '../../sandbox/room';
import type { Stage } from '../../sandbox/stage';
import { entriesOf, isWithin, statOf } from '../../shared/files';
import { filesNamedIn } from '../../transcript/changes/named-files';
import { trackedNames } from '../git/tracked-names';
import type { Wire } from './tripwires';
import { guessNames } from './wording';

/** What git and the build tools look for first. None is a hook's own state. */
const MARKERS = [
  ['.git', 'Makefile', 'go.mod', 'Cargo.toml', 'target'],
  ['package.json', '.npmrc', 'node_modules', 'pyproject.toml', '.venv'],
].flat();
/** Launchers and version managers look for these before they start any program. */
const HARMLESS = /^(?:\.claude|\.config|\.env.*|\.nvmrc|\..+-versions?|\.?mise.*|bunfig\.toml|pyvenv\.cfg|\.*)$/;
/** `python -c` looks in the working folder for each module that it imports. */
const PYTHON_MODULE = /^(?:json|re|types|enum|collections|operator|string|token|locale|logging|email|http|select)$/;
const MOST_NAMES = 200;
const LONGEST_NAME = 255;

/** Chooses where to put wires: at every name that a rebuilt project might have, and at those that the hook mentions. */
export class WirePlan {
  private readonly tracked = new Map<string, Promise<string[]>>();

  constructor(private readonly stage: Stage) {}

  async wiresFor({ live, folders }: ProjectFolder, session: Session): Promise<Wire[]> {
    const { path, endOffset } = this.stage.transcripts.of(session.at(-1) ?? session[0]);
    const used = [...filesNamedIn(path, endOffset)];
    const usedIn = (folder: string) =>
      used
        .filter((file) => isWithin(folder, file))
        .map((file) =>
          file
            .slice(folder.length + 1)
            .split(sep, 1)
            .join(),
        );
    const guesses = guessNames(this.stage.ownFiles(live).source);

    const inFolders = folders.map(async (folder) => {
      const real = join(live, folder);
      const present = entriesOf(real).map(({ name }) => name);
      return [
        ...wiresAt(folder, 'certain', [...MARKERS, ...(await this.trackedIn(real))]),
        ...wiresAt(folder, 'seen', [...usedIn(real), ...present]),
        ...wiresAt(folder, 'guess', guesses),
      ];
    });
    // Sessions keep plans and task lists here, beside the hooks' own folders and state.
    const client = join(live, '.claude');
    const notes = [...usedIn(client), ...(await this.trackedIn(client))].filter(
      (name) => name.includes('.') && !name.startsWith('settings.'),
    );
    return [...(await Promise.all(inFolders)).flat(), ...wiresAt('.claude', 'seen', notes)];
  }

  private trackedIn(folder: string): Promise<string[]> {
    const names = this.tracked.get(folder) ?? (statOf(folder) ? trackedNames(folder) : Promise.resolve([]));
    this.tracked.set(folder, names);
    return names;
  }
}

function wiresAt(folder: string, kind: Wire['kind'], names: string[]): Wire[] {
  return [...new Set(names)]
    .filter(isTelling)
    .slice(0, MOST_NAMES)
    .map((name) => ({ name: join(folder, name), kind }));
}

function isTelling(name: string): boolean {
  const isValid = Buffer.byteLength(name) <= LONGEST_NAME && !name.includes('\0');
  return isValid && !HARMLESS.test(name) && !PYTHON_MODULE.test(name);
}
