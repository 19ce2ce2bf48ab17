import { compilePattern } from './compile';
import { type Effect, type Family, type ListContents, type Pattern, SCOPES } from './list';

const HEADING = new RegExp(`^\\[\\s*(block|allow)\\s+(${SCOPES.join('|')}|except)\\s*\\]$`, 'i');

/** One pattern a line. Each blocks anywhere in a message, until a heading such as `[allow ending]` says otherwise. */
export function readPlainList(text: string, name: string): ListContents {
  const families: Record<Effect, Family> = {
    block: { name: 'phrases', effect: 'block', enabled: true, safety: false },
    allow: { name: 'exemptions', effect: 'allow', enabled: true, safety: false },
  };
  let section: { family: Family; scope: Pattern['scope'] } = { family: families.block, scope: 'anywhere' };
  const patterns = text.split(/\r\n|\r|\n/).flatMap((written, index) => {
    const line = written.trim();
    if (line === '' || line.startsWith('#')) return [];
    const [, effect, scope] = HEADING.exec(line.toLowerCase()) ?? [];
    if (!effect) return [compilePattern(name, { text: unquote(line), line: index + 1, ...section })];
    section = { family: families[effect as Effect], scope: scope as Pattern['scope'] };
    return [];
  });
  return { families: Object.values(families), patterns };
}

/** A spreadsheet puts quotes around a line, and so do people. Quoted text is never matched, so they cannot be meant. */
function unquote(line: string): string {
  return line.replace(/^["“](.+)["”]$/, '$1');
}
