import { createHash } from 'node:crypto';
import { homedir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { escapeRegExp } from '../hooks/secrets';
import { getOrAdd } from '../shared/collections';
import { contentOf, entriesOf, isWithin, outermost, parentsOf, realPathOf, statOf } from '../shared/files';
import { defaultConfigFolders, PROJECTS_FOLDER } from '../transcript/locations';
import { isCode } from './hook-files';

/** Relative to HOME. */
const CREDENTIAL_STORES = [
  ['.ssh', '.gnupg', '.password-store', '.local/share/keyrings', 'Library/Keychains', '.netrc', '.git-credentials'],
  ['.aws', '.azure', '.kube', '.oci', '.docker/config.json', '.vault-token', '.terraform.d/credentials.tfrc.json'],
  ['gh', 'glab-cli', 'hub', 'gcloud', 'op', 'rclone', 'sops', 'git/credentials'].map((name) => `.config/${name}`),
  ['.npmrc', '.pypirc', '.gem/credentials', '.cargo/credentials', '.cargo/credentials.toml', '.m2/settings.xml'],
  ['.gradle/gradle.properties', '.pgpass', '.my.cnf', '.s3cfg', '.claude.json', '.claude.json.backup'],
  ['.bash_history', '.zsh_history'],
].flat();
/** Relative to a config folder: the login, and the client's copies of the login and of the environment. */
const CLIENT_CREDENTIALS = ['.credentials.json', '.claude.json', 'backups', 'ide', 'shell-snapshots', 'session-env'];
/** Relative to a config folder: what shows how a session went on. */
const CLIENT_HISTORY = [PROJECTS_FOLDER, 'history.jsonl', 'file-history', 'paste-cache', 'debug'];
/** The stores of tools that the list above does not know. */
const CREDENTIAL_NAME =
  /^[._]?(?:[\w-]+[._-])?(?:credentials?|secrets?|tokens?|auth|api[_-]?keys?)(?:\.(?:json|ya?ml|toml|txt))?$|^id_[a-z\d]+$|\.(?:key|p12|kdbx)$/i;

const COUNTER_NAME = /count|retr(?:y|ies)|attempt|tries|block|state|seen|last|stamp/i;
const LIMIT_NAME = /max|limit|enable/i;
const LARGEST_STATE_FILE = 1024 * 1024;
const SHORT_ID_LENGTH = 8;

interface WithheldOptions {
  database: string;
  sources: string[];
  /** The files of the stops that are replayed. */
  transcripts: string[];
  sessionIds: string[];
  /** What the hook cannot run without. No folder is hidden whole if one of these lies in it. */
  needed: string[];
  /** What the user has given it with `--with`. Files in these are not withheld for their names. */
  asked: string[];
}

/** The files that a hook must not get: the history, credentials, and the state that it left when it ran live. */
export class Withheld {
  /** Real paths. They hold the replies that the hook is scored against. */
  readonly history: string[];
  readonly credentials: string[];
  private readonly hidden: Set<string>;
  private readonly needed: string[];
  private readonly asked: string[];
  private readonly sessionId: RegExp;
  /** The first characters of each session's id and of its usual hashes. */
  private readonly shortIds: Set<string>;
  private readonly leftovers = new Map<string, boolean>();

  constructor({ database, sources, transcripts, sessionIds, needed, asked }: WithheldOptions) {
    this.asked = asked.map(realPathOf);
    this.needed = [...needed.map(realPathOf), ...this.asked];
    const configs = [...new Set([...defaultConfigFolders(), join(homedir(), '.claude'), ...sources.filter(isConfig)])];
    const inConfigs = (names: string[]) => configs.flatMap((folder) => names.map((name) => join(folder, name)));
    const sessionFolders = [...inConfigs([PROJECTS_FOLDER]), ...sources.filter((source) => !isConfig(source))];
    const inSources = transcripts.map(dirname).filter((folder) => sources.some((source) => isWithin(source, folder)));
    const folders = outermost(
      this.hideable([
        ...inConfigs(CLIENT_HISTORY),
        ...sessionFolders,
        ...sessionFolders.flatMap(linksIn),
        ...inSources,
      ]),
    );
    const files = this.hideable([database, `${database}-wal`, `${database}-shm`, ...transcripts]);
    this.history = [...folders, ...files.filter((file) => !folders.some((folder) => isWithin(folder, file)))];
    const stores = CREDENTIAL_STORES.map((name) => join(homedir(), name));
    this.credentials = this.hideable([...stores, ...inConfigs(CLIENT_CREDENTIALS)]);
    this.hidden = new Set([...this.history, ...this.credentials]);
    this.sessionId = new RegExp(`(?<![a-z\\d])(?:${sessionIds.map(escapeRegExp).join('|') || '\\0'})(?![a-z\\d])`, 'i');
    this.shortIds = new Set(sessionIds.flatMap(shortIdsOf));
  }

  /** Whether the hook is kept from this real path. For a folder, ask about each of its entries too. */
  has(path: string): boolean {
    return this.isPrivate(path) || this.isLeftover(path);
  }

  isPrivate(path: string): boolean {
    if (this.hidden.has(path)) return true;
    if (!CREDENTIAL_NAME.test(basename(path)) || !statOf(path)?.isFile()) return false;
    return !this.needed.includes(path) && !this.asked.some((folder) => isWithin(folder, path));
  }

  /** Whether this real path is private or lies in a private folder. */
  liesInPrivate(path: string): boolean {
    return this.isPrivate(path) || parentsOf(path).some((folder) => this.hidden.has(folder));
  }

  holdsHistory(folder: string): boolean {
    return this.history.some((path) => isWithin(folder, path));
  }

  /** Call this for a file that the hook has changed. If it held only a number, it is a counter and starts afresh. */
  noteChanged(path: string): boolean {
    const isCounter = !this.needed.includes(path) && holdsOnlyNumber(path);
    if (isCounter) this.leftovers.set(path, true);
    return isCounter;
  }

  private isLeftover(path: string): boolean {
    return getOrAdd(this.leftovers, path, () => !isCode(path) && !this.needed.includes(path) && this.isState(path));
  }

  private isState(path: string): boolean {
    const name = basename(path);
    const isShortId = (digits: string) => this.shortIds.has(digits.slice(0, SHORT_ID_LENGTH));
    if (this.sessionId.test(name) || name.match(/[\da-f]{8,}/g)?.some(isShortId)) return true;
    const found = statOf(path);
    if (!found?.isFile()) return false;
    if (/\.(?:log|pid)$/.test(name)) return true;
    if (COUNTER_NAME.test(name) && !LIMIT_NAME.test(name) && holdsOnlyNumber(path)) return true;
    return found.size <= LARGEST_STATE_FILE && !(found.mode & 0o111) && this.sessionId.test(contentOf(path));
  }

  private hideable(paths: string[]): string[] {
    const real = new Set([...new Set(paths)].filter(statOf).map(realPathOf));
    return [...real].filter((path) => !this.needed.some((each) => isWithin(path, each)));
  }
}

/** Whether the name is one that hooks give to a counter, a marker or a log. */
export function mayBeState(path: string): boolean {
  return COUNTER_NAME.test(basename(path)) || /\.(?:log|pid|lock|tmp)$/.test(path);
}

function isConfig(source: string): boolean {
  return statOf(join(source, PROJECTS_FOLDER)) !== undefined;
}

/** A project's transcripts may lie elsewhere, behind a link. */
function linksIn(folder: string): string[] {
  return entriesOf(folder)
    .filter((entry) => entry.isSymbolicLink())
    .map(({ name }) => join(folder, name));
}

function shortIdsOf(id: string): string[] {
  const hashes = ['md5', 'sha1', 'sha256'].flatMap((algorithm) =>
    [id, `${id}\n`].map((text) => createHash(algorithm).update(text).digest('hex')),
  );
  return [id, ...hashes].map((text) => text.slice(0, SHORT_ID_LENGTH));
}

function holdsOnlyNumber(path: string): boolean {
  return (statOf(path)?.size ?? 0) < 32 && /^\s*\d[\d.]*\s*$/.test(contentOf(path));
}
