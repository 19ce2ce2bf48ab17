import type { NumberedLine } from '../../transcript/changes/activity';
import { applyChange, usesCrlf } from '../../transcript/changes/apply-change';
import type { StepOf } from './steps';
import { plain, type Tracking } from './tracking';

export async function trackEdit(tracking: Tracking, edit: StepOf<'edit'>): Promise<void> {
  const { ledger } = tracking;
  const path = await tracking.follow(edit.path);
  if (!path) {
    const link = tracking.paths.within(edit.path);
    if (link) ledger.doubt({ reason: `${link} was edited through a symlink that leaves the project`, path: link });
    return;
  }
  tracking.isAllStaged = false;
  const before =
    edit.before === undefined
      ? await tracking.textOf(ledger.current(path))
      : await observe(tracking, path, edit.before);
  const data = applyChange(before, edit.change);
  if (data === undefined) {
    ledger.doubtSinceKnown(path);
    ledger.doubt({ reason: `an edit of ${path} does not fit the rebuilt file`, path });
    return;
  }
  ledger.revise('changes', path, ledger.withText(path, data));
  if (edit.before !== undefined || 'text' in edit.change) ledger.confirm(path);
}

export async function trackFile(tracking: Tracking, file: StepOf<'file'>): Promise<void> {
  const path = await pathToCheck(tracking, file.path);
  if (path) await observe(tracking, path, file.text);
}

/** A part of a file cannot mend the rebuilt one, but it can show it to be wrong. */
export async function trackLines(tracking: Tracking, seen: StepOf<'lines'>): Promise<void> {
  const path = (seen.lines.length > 0 || seen.length !== undefined) && (await pathToCheck(tracking, seen.path));
  if (!path) return;
  const { ledger } = tracking;
  const text = plain((await tracking.textOf(ledger.current(path))) ?? '');
  const agrees = holdsLines(text, seen.lines) && (seen.length ?? text.length) === text.length;
  if (agrees || ledger.doubtsOn(path).length > 0) return;
  ledger.doubtSinceKnown(path);
  ledger.doubt({ reason: `${path} differs from what the client saw of it`, path });
}

/** Logs and build output get read too, but they are no part of the rebuild unless the session wrote them. */
async function pathToCheck(tracking: Tracking, recorded: string): Promise<string | undefined> {
  const path = await tracking.follow(recorded);
  return path && (tracking.ledger.current(path) || !(await tracking.repository.isIgnored(path))) ? path : undefined;
}

/** Checks the rebuilt file against the whole of it as a record shows it, and gives its text. */
async function observe(tracking: Tracking, path: string, seen: string): Promise<string> {
  const { ledger } = tracking;
  const rebuilt = await tracking.textOf(ledger.current(path));
  const isGuess = ledger.doubtsOn(path).some(({ awaitsContent }) => awaitsContent);
  if (rebuilt !== undefined && plain(rebuilt) === plain(seen) && !isGuess) {
    ledger.confirm(path);
    return rebuilt;
  }
  const data = rebuilt && usesCrlf(rebuilt) ? seen.replace(/\r?\n/g, '\r\n') : seen;
  ledger.reveal(path, ledger.withText(path, data), { fromStart: true });
  return data;
}

/** Patches and snippets show tabs as spaces. */
function holdsLines(text: string, lines: NumberedLine[]): boolean {
  const own = text.split('\n');
  const bare = (line = '') => line.replace(/\s/g, '');
  return lines.every(([number, line]) => bare(own[number - 1]) === bare(line));
}
