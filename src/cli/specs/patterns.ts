import type { CommandSpec } from '../spec';

export const patternCommands: CommandSpec[] = [];
