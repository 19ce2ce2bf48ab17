import type { CommandSpec } from '../spec';

export const installCommands: CommandSpec[] = [];
