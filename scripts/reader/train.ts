// Writes the model in data/reader. Usage: npm run reader:train [-- LABELLED.jsonl]
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { MODEL_PARTS } from '../../src/classify/model';
import { readLabelled } from './examples';
import { createLearner } from './learn';

const examples = readLabelled(process.argv[2]);
const model = createLearner()(examples);
for (const part of MODEL_PARTS) writeFileSync(join(__dirname, '../../data/reader', `${part}.bin`), model[part].bytes);
console.log(`Trained on ${examples.length} labelled stops and the written cases.`);
