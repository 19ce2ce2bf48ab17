import { on } from 'node:events';
import { emitKeypressEvents, type Key } from 'node:readline';

const SYNONYMS: Partial<Record<string, string>> = {
  escape: 'q',
  backspace: 'u',
  left: 'u',
  right: 's',
  space: 's',
  return: 'enter',
};

/**
 * Gives `use` the keys that are pressed, one at a time, until Ctrl-C or Ctrl-D. Print the first question inside `use`:
 * a key that is pressed earlier goes to the terminal's line editor.
 */
export async function withKeys<T>(use: (keys: AsyncIterable<string>) => Promise<T>): Promise<T> {
  process.stdin.setRawMode(true);
  try {
    return await use(keysPressed());
  } finally {
    process.stdin.setRawMode(false).pause();
  }
}

async function* keysPressed(): AsyncGenerator<string> {
  const { stdin } = process;
  emitKeypressEvents(stdin);
  for await (const event of on(stdin, 'keypress', { close: ['end'] })) {
    const { name = '', ctrl }: Key = event[1];
    // Raw mode reports Ctrl-C as a key, which must not count as the letter "c".
    if (!ctrl) yield SYNONYMS[name] ?? name;
    else if (name === 'c' || name === 'd') return;
  }
}
