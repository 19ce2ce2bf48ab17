// Run once by the build.
import { writeFileSync } from 'node:fs';
import { packagePath } from '../shared/files';
import { BUILT_IN_NAME, builtInText } from './load';
import { readYamlList } from './read-yaml';

writeFileSync(packagePath('dist', 'built-in.json'), JSON.stringify(readYamlList(builtInText(), BUILT_IN_NAME)));
