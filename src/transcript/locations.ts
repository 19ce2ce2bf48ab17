import { homedir } from 'node:os';
import { join } from 'node:path';

/** The config folders in which the client keeps its transcripts. */
export function defaultConfigFolders(): string[] {
  const chosen = process.env.CLAUDE_CONFIG_DIR;
  if (chosen) return [chosen];
  return [join(homedir(), '.claude'), join(process.env.XDG_CONFIG_HOME || join(homedir(), '.config'), 'claude')];
}

/** The part of a config folder that holds the sessions. */
export const PROJECTS_FOLDER = 'projects';

const LONGEST_FOLDER_NAME = 200;

/** The name of the folder in which the client keeps a project's transcripts. It adds a hash to one that it had to cut. */
export function folderNameOf(project: string): string {
  return project.replace(/[^a-z\d]/gi, '-').slice(0, LONGEST_FOLDER_NAME) || '-';
}

export function isTranscriptName(name: string): boolean {
  return name.toLowerCase().endsWith('.jsonl');
}

/** A subagent ends with SubagentStop, and nobody types to it, so its files need not be opened. */
export function isSubagentFile(name: string, folder: string): boolean {
  return /^agent-[\w-]*[\da-f]{7}\.jsonl$/.test(name) || /[\\/]subagents$/.test(folder);
}

/** The latest release of the client whose behaviour was observed. */
const NEWEST_KNOWN_RELEASE = '2.1.358';

export function isNewerThanKnown(release: string): boolean {
  const known = NEWEST_KNOWN_RELEASE.split('.');
  const steps = release.split('.').map((part, index) => Number.parseInt(part, 10) - Number(known[index] ?? 0));
  return (steps.find((step) => step !== 0) ?? 0) > 0;
}
