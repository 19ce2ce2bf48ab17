import { REPLY_KINDS } from '../../types';
import { type CommandSpec, SELECTION_OPTIONS } from '../spec';

export const labelCommands: CommandSpec[] = [
  {
    usage: 'label [id] [kind]',
    summary: 'Correct how your replies were read: one by its id, or one key a stop',
    options: [
      { flags: '--clear', help: 'take your label off this id' },
      {
        flags: '--reply <kinds>',
        help: 'with no id, go through only the replies read as',
        choices: REPLY_KINDS,
        repeatable: true,
      },
      { flags: '--export [file]', help: 'write your labels as line JSON, to a new file or to stdout' },
      { flags: '--import <file>', help: 'take the labels of such a file, all or none' },
      { flags: '--skip-unknown', help: 'with --import, pass over ids that this history does not hold' },
      ...SELECTION_OPTIONS,
    ],
    examples: [
      'label',
      'label 3f9a1c2e keep-going',
      'label 3f9a1c2e --clear',
      'label --reply yes --week last',
      'label --export labels.jsonl',
      'label --import labels.jsonl',
    ],
    load: () => import('../commands/label'),
  },
];
