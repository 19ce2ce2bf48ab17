import { codeOf, messageOf } from '../shared/errors';
import { findCheckout } from './git/checkout';
import { CannotRebuild } from './git/run-git';
import { SessionWorkspace } from './session-workspace';
import type { Skipped, Workspace, WorkspaceOptions } from './types';

/** Prepares to rebuild a project for the stops of one session. The real project is only read. */
export function openWorkspace(options: WorkspaceOptions): Promise<Workspace | Skipped> {
  return findCheckout(options.project)
    .then((checkout): Workspace => {
      const workspace = new SessionWorkspace(checkout, options);
      return {
        root: workspace.root,
        liveRoot: checkout.root,
        advance: (stop, transcript) => workspace.rebuild(stop, transcript).catch(toSkipped),
      };
    })
    .catch(toSkipped);
}

function toSkipped(error: unknown): Skipped {
  if (error instanceof CannotRebuild) return { skipped: error.message };
  if (codeOf(error)) return { skipped: `the project could not be rebuilt: ${messageOf(error)}` };
  throw error;
}
