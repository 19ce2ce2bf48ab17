import { defineCommand, type OptionValues } from '../cli/command';
import { nextCommandFor } from '../cli/next-command';
import { FORCE_OPTION, SOURCE_OPTIONS } from '../cli/options';
import { printResult } from '../cli/print-result';
import { refuseToReplace, saveFile } from '../cli/save-file';
import { builtInText, isListPath, isPlainList, USUAL_LIST_FILE } from '../patterns/load';
import { UsageError } from '../shared/errors';

const OPTIONS = [FORCE_OPTION, ...SOURCE_OPTIONS] as const;
type Options = OptionValues<typeof OPTIONS>;

export const command = defineCommand({
  args: ['[file]'],
  details: 'The default is patterns.yaml.',
  options: OPTIONS,
  examples: ['init', 'init ~/.claude/patterns.yaml'],
  run,
});

async function run(given: string | undefined, options: Options): Promise<void> {
  const file = given ?? USUAL_LIST_FILE;
  if (!isListPath(file) || isPlainList(file)) throw new UsageError(`The list is YAML, so ${file} must end in .yaml.`);
  if (!options.force) refuseToReplace(file, 'Name another file, or pass --force to replace it.');
  saveFile(file, builtInText());
  const command = nextCommandFor(options)('replay', file, '--watch');
  await printResult(options, {
    json: () => ({ file }),
    blocks: () => [
      { text: `Wrote the built-in list to ${file}.` },
      { suggestions: [{ purpose: 'Edit it, and see the score each time you save', command }] },
    ],
  });
}
