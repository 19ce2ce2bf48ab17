import { UsageError } from '../../errors';
import { builtInText } from '../../patterns/built-in';
import { isListPath, isPlainList, USUAL_LIST_FILE } from '../../patterns/load';
import { nextCommandFor } from '../next-command';
import { printResult } from '../print-result';
import { refuseToReplace, saveFile } from '../save-file';
import type { SourceOptions } from '../spec';

export async function run(given: string | undefined, options: SourceOptions & { force?: boolean }): Promise<void> {
  const file = given ?? USUAL_LIST_FILE;
  if (!isListPath(file) || isPlainList(file)) throw new UsageError(`The list is YAML, so ${file} must end in .yaml.`);
  if (!options.force) refuseToReplace(file, 'Name another file, or pass --force to replace it.');
  saveFile(file, builtInText());
  const command = nextCommandFor(options)('replay', file, '--watch');
  await printResult(options, {
    json: () => ({ file }),
    blocks: () => [
      { text: `Wrote the built-in list to ${file}.` },
      { steps: [{ purpose: 'Edit it, and see the score each time you save', command }] },
    ],
  });
}
