import { workerData } from 'node:worker_threads';
import { work } from './threads';

work(workerData);
