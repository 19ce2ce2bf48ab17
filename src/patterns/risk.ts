import { loadList } from './load';
import { findHits, indexPatterns } from './match';
import { readProse } from './prose';

/** For each message, the built-in safety family that its ending is about, such as `deleting`, or `null`. */
export function findRisks(messages: (string | null)[]): (string | null)[] {
  if (messages.length === 0) return [];
  const { block, allow } = loadList();
  const safety = indexPatterns(allow.patterns.filter(({ family }) => family.safety));
  return messages.map((message) => {
    const prose = readProse(message ?? '', 'ending');
    // Few endings have a risky word at all, and only those need to have their requests found.
    if (findHits(safety, prose, [{ start: 0, end: Infinity }]).length === 0) return null;
    const lastSentence = { start: prose.starts['last-sentence'], end: prose.message.length };
    return findHits(safety, prose, [lastSentence, ...findHits(block, prose)])[0]?.pattern.family.name ?? null;
  });
}
