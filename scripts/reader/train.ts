// Writes the weights in data/reader. Usage: npm run reader:train [-- LABELLED.jsonl...]
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { SOURCE_FOLDER } from './compile';
import { readLabelled, TRAINING_FILES } from './examples';
import { learnWeights } from './learn';

const files = process.argv.length > 2 ? process.argv.slice(2) : TRAINING_FILES;
const examples = files.flatMap((file) => readLabelled(file));
for (const [name, tsv] of Object.entries(learnWeights(examples))) {
  writeFileSync(join(SOURCE_FOLDER, 'weights', `${name}.tsv`), tsv);
}
console.log(`Trained on ${examples.length} labelled stops and the written cases. Run the build to use the weights.`);
