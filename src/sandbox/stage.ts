import { homedir } from 'node:os';
import { delimiter, isAbsolute, join, resolve } from 'node:path';
import type { Candidate } from '../hooks/candidate';
import { type Environment, inheritedEnvironment, isSecretName } from '../hooks/environment';
import { UsageError } from '../shared/errors';
import { isWithin, statOf } from '../shared/files';
import type { Stop } from '../shared/history';
import type { Store } from '../store/database';
import { defaultConfigFolders, PROJECTS_FOLDER } from '../transcript/locations';
import { findOwnFiles, type OwnFiles } from './own-files';
import { Scratch } from './scratch';
import { Transcripts } from './transcripts';
import type { Mount, Policy, Sandbox, SandboxInstance } from './types';

export interface StageOptions {
  store: Store;
  sources: string[];
  candidate: Candidate;
  stops: Stop[];
  sandbox: Sandbox;
  allowNetwork?: boolean;
  /** `NAME=VALUE`, or `NAME` for its value in the settings file or else in this process. */
  env?: string[];
}

const CLIMBS_FROM_SCRIPT = /^\s*cd .*(?:dirname|\$\{0%)|(?:dirname|__file__).*(?:[/'"]\.\.|parent\.parent|parents\[)/m;

/** What all sessions of one run share. Close it, whatever happens. */
export class Stage {
  readonly candidate: Candidate;
  readonly sandbox: Sandbox;
  readonly env: Environment;
  readonly policy: Policy;
  readonly scratch: Scratch;
  readonly transcripts: Transcripts;
  readonly openBox: (mounts: Mount[]) => SandboxInstance;
  private readonly ownFilesByProject: Map<string, OwnFiles>;
  /** The projects whose real path is written into the hook. */
  readonly pinned: string[];

  constructor({ store, sources, candidate, stops, sandbox, allowNetwork = false, env = [] }: StageOptions) {
    this.candidate = candidate;
    this.sandbox = sandbox;
    this.env = environmentFor(candidate, env);
    const projects = [...new Set(stops.map(({ project }) => project))];
    this.ownFilesByProject = new Map(projects.map((project) => [project, findOwnFiles(candidate, project)]));
    this.pinned = projects.filter((project) => names(this.ownFiles(project).source, project));
    const own = [...this.ownFilesByProject.values()];
    const secret = historyPaths(store, sources);
    const needed = [
      homedir(),
      ...Object.values(this.env).flatMap((value) => value.split(delimiter).filter((path) => isAbsolute(path))),
      ...own.flatMap(({ elsewhere, project }) => [...elsewhere, ...project.map(({ from }) => from)]),
      ...own.flatMap(({ mentioned }) => mentioned).filter((path) => !secret.some((each) => isWithin(each, path))),
    ];
    this.policy = { allowNetwork, needed: [...new Set(needed)], secret };
    this.scratch = new Scratch();
    this.transcripts = new Transcripts(store, sources, stops, this.scratch);
    this.openBox = sandbox.start(this.scratch, this.policy);
  }

  /** Another project, if the hook lies in it and finds its way about from its own path. */
  projectClimbedInto(project: string): string | undefined {
    const { elsewhere, source } = this.ownFiles(project);
    const holdsScript = (other: string) =>
      !isWithin(other, homedir()) && elsewhere.some((path) => isWithin(other, path));
    return CLIMBS_FROM_SCRIPT.test(source) ? [...this.ownFilesByProject.keys()].find(holdsScript) : undefined;
  }

  ownFiles(project: string): OwnFiles {
    return this.ownFilesByProject.get(project) ?? findOwnFiles(this.candidate, project);
  }

  close(): Promise<void> {
    return this.scratch.close();
  }
}

function environmentFor(candidate: Candidate, asked: string[]): Environment {
  const given = asked.map((text) => {
    const [, name = '', value = candidate.env[name] ?? process.env[name]] = /^(\w*)(?:=(.*))?$/s.exec(text) ?? [];
    if (name && value !== undefined) return [name, value];
    throw new UsageError(`--env ${text}: expected NAME=VALUE, or the name of a variable that is set.`);
  });
  const fromSettings = Object.entries(candidate.env).filter(([name]) => !isSecretName(name));
  return { ...inheritedEnvironment(), ...Object.fromEntries([...fromSettings, ...given]) };
}

/** The transcripts and the database, which hold the replies that a hook is scored against. */
function historyPaths(store: Store, sources: string[]): string[] {
  const sessionsIn = (folder: string) => join(folder, PROJECTS_FOLDER);
  return [
    resolve(store.name),
    ...sources.map((source) => (statOf(sessionsIn(source)) ? sessionsIn(source) : source)),
    ...defaultConfigFolders().flatMap((folder) => [sessionsIn(folder), join(folder, 'history.jsonl')]),
  ];
}

/** The path itself or something in it, but not in its `.claude`, and not as a pattern to compare with. */
function names(source: string, project: string): boolean {
  if (!isAbsolute(project) || isWithin(project, homedir()) || project === '/tmp') return false;
  const [, ...afterEach] = source.split(project);
  return afterEach.some((rest) => /^(?:$|["'`\s;&|]|\/(?!\.claude|\*))/.test(rest));
}
