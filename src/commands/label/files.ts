import { createWriteStream } from 'node:fs';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { stringify } from 'ndjson';
import { openHistory } from '../../cli/history';
import type { SelectionOptions } from '../../cli/options';
import { note, print, printJson, printJsonLines } from '../../cli/output';
import { selectionFrom } from '../../cli/selection';
import { readLabelFile, toLabelLine } from '../../labels/label-file';
import { plural } from '../../render/format';
import { codeOf, messageOf, UserError } from '../../shared/errors';
import { readUserFile } from '../../shared/files';
import { listLabels, saveLabels } from '../../store/labels';

/** `true` stands for stdout. */
export async function exportLabels(path: string | true, options: SelectionOptions): Promise<void> {
  const history = await openHistory(options);
  const lines = listLabels(history.store, await selectionFrom(history, options)).map(toLabelLine);
  if (path === true) await printJsonLines(lines);
  else await writeNewFile(path, lines);
  note(`Exported ${plural(lines.length, 'label')}.`);
}

/** An existing file may be the only copy of labels that this database lacks. */
async function writeNewFile(path: string, lines: object[]): Promise<void> {
  try {
    await pipeline(Readable.from(lines), stringify(), createWriteStream(path, { flags: 'wx' }));
  } catch (error) {
    const cause = codeOf(error) === 'EEXIST' ? 'it exists, and was left alone. Name a new file.' : messageOf(error);
    throw new UserError(`Cannot export to ${path}: ${cause}`, { cause: error });
  }
}

export async function importLabels(path: string, options: SelectionOptions & { skipUnknown?: boolean }): Promise<void> {
  const text = readUserFile(path, 'label file');
  const { store, sources } = await openHistory(options);
  const { labels, unknown } = readLabelFile(store, sources, { path, text, skipUnknown: options.skipUnknown });
  saveLabels(store, labels);
  if (options.json) return printJson({ imported: labels.length, unknown });
  print(
    `Imported ${plural(labels.length, 'label')}${unknown ? `, and passed over ${plural(unknown, 'unknown id')}` : ''}.`,
  );
}
