import { basename } from 'node:path';
import { packagePath, readUserFile } from '../shared/files';
import type { PatternList } from './list';
import { type PackedRules, pack } from './pack';

const HEADER = `#!/usr/bin/env node
// A Stop hook for Claude Code, written by stopscore.`;

/**
 * One file that needs nothing but Node. It has no `import` statement and does not count on `require`, so it runs both
 * as CommonJS and as an ES module, whatever its extension or a `package.json` above it say.
 */
export function standaloneHook({ name, block, allow, steps, reason }: PatternList): string {
  const list: PackedRules = {
    name: basename(name),
    reason,
    block: pack(block),
    allow: pack(allow),
    steps: pack(steps),
  };
  const code = `${HEADER} To change it, edit its pattern list and export or install that again.

// The brackets tell Node to compile the function at once, so that it reads the text only once.
const hook = (function (require, list) {
${readUserFile(packagePath('dist', 'hook.js'), 'matcher')}});

// Any status but 2 lets the stop through, and 1 also shows the cause.
function start(require) {
  try {
    hook(require, LIST);
  } catch (error) {
    console.error(\`stopscore hook: \${error.message}\`);
    process.exitCode = 1;
  }
}

const LIST = ${JSON.stringify(list)};

const load = typeof require === 'function' ? require : process.getBuiltinModule;
if (load) start(load);
else import('node:module').then(({ createRequire }) => start(createRequire(process.execPath)));
`;
  // Node loads a file of plain ASCII several times faster. Other characters occur only in strings and regexes.
  return code.replace(/[^\0-\x7f]/g, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

export function isStandaloneHook(text: string): boolean {
  return text.startsWith(HEADER);
}
