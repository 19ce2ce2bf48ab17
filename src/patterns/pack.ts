import type { Family, FirstWord, Pattern, PatternIndex, PatternSet, PhrasePart, Rules } from './list';

/**
 * An index as a standalone hook carries it. Node reads the whole file at every start, so phrases and first words are
 * short lines of text, and the hook parses only the few lines that a message needs.
 */
export interface PackedIndex extends Omit<PatternIndex, 'patterns' | 'firstWords'> {
  families: Family[];
  /** The regexes and conditions, by position. */
  others: Record<number, Pattern>;
  phrases: string;
  firstWords: string;
}

export type PackedRules = Pick<Rules, 'name' | 'reason'> & Record<'block' | 'allow' | 'steps', PackedIndex>;

// No word holds one of these marks.
const [BETWEEN_PARTS, BETWEEN_RUNS, GAP] = ['`', '~', '_'];

export function pack({ patterns, firstWords, ...rest }: PatternSet): PackedIndex {
  const families = [...new Set(patterns.map(({ family }) => family))];
  const phraseLine = ({ family, matcher }: Pattern) =>
    matcher.kind === 'phrase'
      ? [families.indexOf(family), Number(matcher.opensSentence), ...matcher.parts.map(packPart)].join(BETWEEN_PARTS)
      : '';
  return {
    ...rest,
    families,
    others: Object.fromEntries([...patterns.entries()].filter(([, { matcher }]) => matcher.kind !== 'phrase')),
    phrases: patterns.map(phraseLine).join('\n'),
    firstWords: firstWords.map((bucket) => bucket.flat().join(' ')).join('\n'),
  };
}

/** An unpacked phrase has no text or line number, which only reports need. */
export function unpack({ families, others, phrases, firstWords, ...rest }: PackedIndex): PatternIndex {
  const toPattern = (line: string, position: number): Pattern => {
    const fields = line.split(BETWEEN_PARTS);
    return (
      others[position] ?? {
        text: '',
        line: 0,
        family: families[Number(fields[0])] as Family,
        scope: rest.scopes[position] as Pattern['scope'],
        matcher: { kind: 'phrase', opensSentence: fields[1] === '1', parts: fields.slice(2).map(unpackPart) },
      }
    );
  };
  return { ...rest, patterns: parseOnAccess(phrases, toPattern), firstWords: parseOnAccess(firstWords, toBucket) };
}

function packPart(part: PhrasePart): string {
  return part?.map((run) => run.join(' ')).join(BETWEEN_RUNS) ?? GAP;
}

function unpackPart(text: string): PhrasePart {
  return text === GAP ? null : text.split(BETWEEN_RUNS).map((run) => (run ? run.split(' ') : []));
}

function toBucket(line: string): FirstWord[] {
  const fields = line.split(' ');
  const bucket: FirstWord[] = [];
  for (let at = 1; at < fields.length; at += 2) bucket.push([fields[at - 1] as string, Number(fields[at])]);
  return bucket;
}

function parseOnAccess<Item>(text: string, parse: (line: string, index: number) => Item): Pick<Item[], 'at'> {
  const items: Item[] = [];
  let lines: string[] | undefined;
  return {
    at(index) {
      lines ??= text.split('\n');
      items[index] ??= parse(lines[index] ?? '', index);
      return items[index];
    },
  };
}
