import type { Skipped, Workspace, WorkspaceOptions } from './types';

export type { Mount, Rebuilt, Skipped, Workspace, WorkspaceOptions } from './types';

export async function openWorkspace({ project }: WorkspaceOptions): Promise<Workspace | Skipped> {
  return { skipped: `${project} cannot be rebuilt` };
}
