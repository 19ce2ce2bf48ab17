import { compilePattern } from './compile';
import { type Effect, type Family, type ListContents, type Pattern, SCOPES } from './list';
import { ListError } from './list-error';

const HEADING = /^\[\s*(block|allow)\b\s*(.*?)\s*\]$/;
const HEADING_SCOPES = [...SCOPES, 'except'] as const;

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
    const [, effect, named] = HEADING.exec(line.toLowerCase()) ?? [];
    if (!effect) return [compilePattern(name, { text: undress(line), line: index + 1, ...section })];
    const scope = HEADING_SCOPES.find((each) => each === (named || 'anywhere'));
    if (!scope)
      throw new ListError(name, index + 1, `"${named}" is no scope. Name one of ${HEADING_SCOPES.join(', ')}`);
    section = { family: families[effect as Effect], scope };
    return [];
  });
  return { families: Object.values(families), patterns };
}

/** People put a bullet before a phrase, and spreadsheets put quotes around it. Neither is meant to be matched. */
function undress(line: string): string {
  return line.replace(/^[-*•]\s+/, '').replace(/^["“](.+)["”]$/, '$1');
}
