// Lets `npm start` and `npm test` work in a fresh clone, and costs nothing once the packages are there.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

if (!existsSync('node_modules/.package-lock.json')) execSync('npm ci --include=dev', { stdio: 'inherit' });
