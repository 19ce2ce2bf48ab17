import { join } from 'node:path';
import { entriesOf, lstatOf } from '../shared/files';

/** Tells what has been written in some folders since it was made. */
export class WrittenFiles {
  private readonly before: Map<string, string>;

  /** `folders` maps each real folder to the name under which its files are reported. */
  constructor(private readonly folders: Map<string, string>) {
    this.before = this.look();
  }

  /** New or changed files, and new folders. */
  list(): string[] {
    return [...this.look()].filter(([name, state]) => this.before.get(name) !== state).map(([name]) => name);
  }

  private look(): Map<string, string> {
    const states = new Map<string, string>();
    const visit = (folder: string, name: string) => {
      for (const entry of entriesOf(folder)) {
        if (entry.isSymbolicLink()) continue;
        const path = join(folder, entry.name);
        const file = entry.isDirectory() ? undefined : lstatOf(path);
        states.set(`${name}/${entry.name}`, file ? `${file.size} ${file.mtimeMs}` : 'folder');
        if (entry.isDirectory()) visit(path, `${name}/${entry.name}`);
      }
    };
    for (const [folder, name] of this.folders) visit(folder, name);
    return states;
  }
}
