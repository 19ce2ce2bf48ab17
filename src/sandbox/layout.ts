import { mkdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { isWithin, realPathOf, statOf } from '../shared/files';
import type { Stop } from '../shared/history';
import { INSIDE, TEMP_FOLDERS } from './bubblewrap';
import { copyTree, isSmall } from './copy';
import { furnishHome, linkInto } from './home-folder';
import { canCover, type ProjectFolder, writable } from './project-folder';
import type { Stage } from './stage';
import type { Mount } from './types';

/** A session's folders other than the project. Paths are as the hook sees them, unless named `host`. */
export interface Layout {
  home: string;
  temp: string;
  transcript: string;
  hostTranscript: string;
  mounts: Mount[];
  /** The real folders that the hook may write to, each with the name that the user knows it by. */
  writableFolders: Map<string, string>;
}

/** Makes the fresh folders of one session in `scratch`. */
export function layOut(stage: Stage, scratch: string, first: Stop, project: ProjectFolder): Layout {
  const { remaps } = stage.sandbox;
  const own = stage.ownFiles(first.project);
  const make = (name: string) => {
    mkdirSync(join(scratch, name));
    return join(scratch, name);
  };
  const [hostHome, hostTemp, hostTranscripts] = [make('home'), make('tmp'), make('transcripts')];
  const home = remaps ? join(INSIDE, 'home') : hostHome;
  furnishHome(hostHome, own.home);
  const fromHome = relative(homedir(), project.live);
  const saysCdHome = ['~', 'HOME', 'HOME}', 'HOME"'].some((word) => own.source.includes(`${word}/${fromHome}`));
  if (saysCdHome && isWithin(homedir(), project.live)) {
    linkInto(hostHome, fromHome, project.seen);
  }

  const slug = first.project.replace(/[^a-z\d]/gi, '-').slice(0, 200) || '-';
  const usualPlace = join('.claude', 'projects', slug);
  if (remaps) mkdirSync(join(hostHome, usualPlace), { recursive: true });
  else linkInto(hostHome, usualPlace, hostTranscripts);
  const transcriptName = `${first.sessionId.replace(/[^\w-]/g, '-').slice(0, 200)}.jsonl`;

  const copies = scriptFolders(stage, own.elsewhere, project).map((folder, index) => {
    copyTree(folder, join(scratch, `own-${index}`));
    return writable(join(scratch, `own-${index}`), folder);
  });
  const temps = remaps ? TEMP_FOLDERS.filter(statOf) : [hostTemp];
  const named = [...copies, ...temps.map((path, index) => writable(index ? make(`tmp-${index}`) : hostTemp, path))];
  return {
    home,
    temp: temps[0] ?? home,
    transcript: join(home, usualPlace, transcriptName),
    hostTranscript: join(hostTranscripts, transcriptName),
    mounts: [writable(hostHome, home), writable(hostTranscripts, join(home, usualPlace)), ...named],
    writableFolders: new Map([
      [hostHome, '~'],
      ...named.map(({ source, target }) => [source, source === target ? '$TMPDIR' : target] as const),
    ]),
  };
}

/** Hooks often keep a log or a counter beside themselves, so a small folder of theirs is swapped for a copy. */
function scriptFolders(stage: Stage, scripts: string[], project: ProjectFolder): string[] {
  const folders = new Set(scripts.filter((path) => statOf(path)?.isFile()).map((path) => realPathOf(dirname(path))));
  const kept = [project.live, ...stage.policy.secret].map(realPathOf);
  return [...folders].filter(
    (folder) => canCover(stage, folder) && !kept.some((path) => isWithin(folder, path)) && isSmall(folder),
  );
}
