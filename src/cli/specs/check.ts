import type { CommandSpec } from '../spec';

export const checkCommands: CommandSpec[] = [];
