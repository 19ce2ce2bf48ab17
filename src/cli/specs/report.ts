import type { CommandSpec } from '../spec';

export const reportCommands: CommandSpec[] = [];
