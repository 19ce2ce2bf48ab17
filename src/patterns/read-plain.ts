import { compilePattern } from './compile';
import { type Effect, type Family, type ListContents, ListError, type Pattern, SCOPES } from './list';

const HEADING = /^\[\s*(block|allow|include)\b\s*(.*?)\s*\]$/;
const HEADING_SCOPES = [...SCOPES, 'except'] as const;

/** A comment after a pattern. A `#` has space on both sides, or two spaces before it, so `issue #12` stays a phrase. */
const COMMENT = /(?:\s#(?:\s|$)|(?:\s\s|\t)#|\s\/\/).*$/;
const BULLET = /^(?:[-*+•]|\d+[.)])\s+/;
const QUOTED = /"([^"]+)"|“([^”]+)”|'(.+?)'(?!\w)|‘(.+?)’(?!\w)|`([^`]+)`/g;
/** A comma, semicolon or tab between two phrases. One inside a choice, as in `(,|)`, belongs to the phrase. */
const SEPARATOR = /(?<!\s)[,;](?![^()]*\))|\t/;
/** A comma that plainly belongs to one phrase, as in "if you want, i can" and "done, but". */
const COMMA_IN_PHRASE =
  /^\^?(?:if|when|once|unless|next|now|then|first|finally|otherwise|also|so|ok|okay|yes|no|for now)\b[^,]*,[^,]*$|^[^,]*, (?:and|but|or|so|then)\b[^,]*$/i;

/** Reads one pattern a line. Each blocks anywhere in a message, until a heading such as `[allow ending]` says otherwise. */
export function readPlainList(text: string, name: string): ListContents {
  const families: Record<Effect, Family> = {
    block: { name: 'phrases', effect: 'block', enabled: true, safety: false },
    allow: { name: 'exemptions', effect: 'allow', enabled: true, safety: false },
  };
  const contents: ListContents = { includes: [], families: Object.values(families), patterns: [] };
  let section: Pick<Pattern, 'family' | 'scope'> = { family: families.block, scope: 'anywhere' };

  text.split(/\r\n|\r|\n/).forEach((written, index) => {
    const line = index + 1;
    const entry = written.trim();
    if (entry.startsWith('#') || entry.startsWith('//')) return;
    const [, heading, named = ''] = HEADING.exec(entry.replace(COMMENT, '').trim().toLowerCase()) ?? [];
    if (heading === 'include') {
      contents.includes.push({ name: named, line });
    } else if (heading) {
      const scope = HEADING_SCOPES.find((each) => each === (named || 'anywhere'));
      if (!scope) throw new ListError(name, line, `"${named}" is no scope. Name one of ${HEADING_SCOPES.join(', ')}`);
      section = { family: families[heading as Effect], scope };
    } else {
      for (const each of patternsIn(entry, name, line)) {
        contents.patterns.push(compilePattern(name, { text: each, line, ...section }));
      }
    }
  });
  return contents;
}

/** Removes what people and spreadsheets put around a phrase: a bullet or number, quotes, a comma, a comment. */
function patternsIn(entry: string, name: string, line: number): string[] {
  const bare = entry.replace(BULLET, '');
  if (/^\/.+\/[a-z]*$/.test(bare)) return [bare];
  const text = bare.replace(COMMENT, '').replace(/[\s,;]+$/, '');
  if (/^[\s,;[\]]*$/.test(text.replace(QUOTED, ''))) {
    return Array.from(text.matchAll(QUOTED), (match) => match.slice(1).join('').trim());
  }
  if (!text.startsWith('/') && ((SEPARATOR.test(text) && !COMMA_IN_PHRASE.test(text)) || /^["“]/.test(text))) {
    const remedy = 'Put each phrase on a line of its own, or put quotes around it if it is one phrase';
    throw new ListError(name, line, `"${text}" could be one phrase or several. ${remedy}`);
  }
  return [text];
}
