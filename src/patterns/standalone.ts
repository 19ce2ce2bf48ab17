import { basename } from 'node:path';
import { packagePath, readUserFile } from '../shared/files';
import type { PatternList } from './list';

const HEADER = `#!/usr/bin/env node
// A Stop hook for Claude Code, written by stopscore.`;

/**
 * One file that needs nothing but Node. It has no `import` statement and does not count on `require`, so it runs both
 * as CommonJS and as an ES module, whatever its extension or a `package.json` above it say.
 */
export function standaloneHook({ name, block, allow, steps, reason }: PatternList): string {
  const list = JSON.stringify({ name: basename(name), reason, block, allow, steps });
  return `${HEADER} To change it, edit its pattern list and export or install that again.

function hook(require, list) {
${readUserFile(packagePath('dist', 'hook.js'), 'matcher')}}

// Any status but 2 lets the stop through, and 1 also shows the cause.
function start(require) {
  try {
    hook(require, JSON.parse(LIST));
  } catch (error) {
    console.error(\`stopscore hook: \${error.message}\`);
    process.exitCode = 1;
  }
}

const LIST = '${list.replace(/['\\]/g, '\\$&')}';

const load = typeof require === 'function' ? require : process.getBuiltinModule;
if (load) start(load);
else import('node:module').then(({ createRequire }) => start(createRequire(process.execPath)));
`;
}

export function isStandaloneHook(text: string): boolean {
  return text.startsWith(HEADER);
}
