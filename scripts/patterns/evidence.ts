// Counts how people replied where each built-in family matches, and writes data/pattern-evidence.json.
// Run it after changing data/patterns.yaml: npm run build && npx tsx scripts/patterns/evidence.ts [LABELLED.jsonl...]
import { writeFileSync } from 'node:fs';
import { builtInContents, loadList } from '../../src/patterns/load';
import { indexPatterns } from '../../src/patterns/match';
import { packagePath } from '../../src/shared/files';
import { groupBy } from '../../src/tune/asks';
import { decideEach } from '../../src/tune/candidates';
import { countReplies, type SharedEvidence } from '../../src/tune/evidence';
import { blockedBy, readLabelledStops, STUDIED } from './measure';

/** One busy repository must not speak for everyone, so each gives a family only its newest stops. */
const MOST_PER_REPOSITORY = 10;

const all = readLabelledStops(process.argv.length > 2 ? process.argv.slice(2) : STUDIED);
const stops = all.filter(({ needsApproval }) => !needsApproval);
const list = loadList();
const decisions = decideEach(list, stops);
const { families, patterns } = builtInContents();

const countsOf = families
  .filter(({ effect }) => effect === 'block')
  .map((family) => {
    const block = indexPatterns(patterns.filter((pattern) => pattern.family === family));
    // A family that starts switched off is judged by the blocks that it would add.
    const open =
      family.enabled || family.message ? stops : stops.filter((stop) => decisions.get(stop)?.verdict === 'allow');
    const repositories = groupBy([...blockedBy({ ...list, block }, open)], ({ project }) => project);
    return [family.name, countReplies([...repositories.values()].flatMap((own) => own.slice(-MOST_PER_REPOSITORY)))];
  });
const unmatched = stops.filter((stop) => decisions.get(stop)?.hits.length === 0 && /\?\W*$/.test(stop.message ?? ''));

const evidence: SharedEvidence = {
  sources: Object.fromEntries(all.map(({ project, licence }) => [project, licence]).sort()),
  families: Object.fromEntries(countsOf),
  blocked: countReplies([...blockedBy(list, stops)]),
  unmatchedQuestions: countReplies(unmatched),
};
writeFileSync(packagePath('data', 'pattern-evidence.json'), `${JSON.stringify(evidence, null, 2)}\n`);
