import { z } from 'zod';

// What Claude Code 2.1.358 demands of a settings file. Unknown keys pass, as they do there.

const text = z.string('a string');
const flag = z.boolean('true or false, without quotes');
const list = <Item extends z.ZodType>(item: Item) => z.array(item, 'a list');
const object = <Shape extends z.ZodRawShape>(shape: Shape) => z.looseObject(shape, 'an object').partial();
const table = <Value extends z.ZodType>(value: Value) => z.record(z.string(), value, 'an object');
const oneOf = (...names: string[]) => z.enum(names, `one of ${names.map((name) => `"${name}"`).join(', ')}`);
const each = (names: string, schema: z.ZodType) => Object.fromEntries(names.split(/\s+/).map((name) => [name, schema]));

const SECONDS = 'a number of seconds above 0';
const anyHook = object({
  if: text,
  timeout: z.number(SECONDS).positive(SECONDS),
  statusMessage: text,
  once: flag,
});

export const hookEntry = z.discriminatedUnion(
  'type',
  [
    anyHook.extend({
      type: z.literal('command'),
      command: text,
      args: list(text).optional(),
      shell: oneOf('bash', 'powershell').optional(),
      async: flag.optional(),
      asyncRewake: flag.optional(),
    }),
    anyHook.extend({
      type: z.literal('http'),
      url: z.url('a URL'),
      headers: table(text).optional(),
      allowedEnvVars: list(text).optional(),
    }),
    anyHook.extend({ type: z.literal(['prompt', 'agent']), prompt: text, model: text.optional() }),
    anyHook.extend({ type: z.literal('mcp_tool'), server: text, tool: text }),
  ],
  {
    error: ({ code }) =>
      code === 'invalid_union' ? '"command", "http", "prompt", "agent" or "mcp_tool"' : 'an object',
  },
);
export type HookEntry = z.infer<typeof hookEntry>;

const groupOf = <Entry extends z.ZodType>(entry: Entry) =>
  z.looseObject({ matcher: text.optional(), hooks: list(entry) }, 'an object');

/** The hooks of one event, and one group of them. The client drops only the group or entry that is wrong. */
export const hookGroups = list(z.unknown());
export const hookGroup = groupOf(z.unknown());

/** These events guard tool calls, so the client skips the whole file when one of their hooks is wrong. */
const guards = list(groupOf(hookEntry)).nullable();

/** A plugin's hooks.json, and the part of a settings file that has the same shape. */
export const hooksFile = object({
  hooks: object({ Stop: z.unknown(), PreToolUse: guards, PermissionRequest: guards }),
});

const DAYS = 'a whole number of days from 1';
const commandSetting = z.looseObject({ type: oneOf('command'), command: text }, 'an object with "type" and "command"');

/** The client skips a file that fails this whole, with its hooks. */
export const settingsFile = hooksFile.extend(
  object({
    ...each(
      `$schema agent advisorModel apiKeyHelper autoMemoryDirectory awsAuthRefresh awsCredentialExport gcpAuthRefresh
      language minimumVersion model otelHeadersHelper outputStyle plansDirectory prUrlTemplate timeFormat timeZone`,
      text,
    ),
    ...each(
      `agentPushNotifEnabled alwaysThinkingEnabled autoCompactEnabled autoDreamEnabled autoMemoryEnabled
      autoScrollEnabled disableRemoteControl disableWorkflows enableAllProjectMcpServers fastMode
      fileCheckpointingEnabled includeCoAuthoredBy includeGitInstructions prefersReducedMotion promptSuggestionEnabled
      remoteControlAtStartup respectGitignore showThinkingSummaries showTurnDuration skipAutoPermissionPrompt
      skipDangerousModePermissionPrompt skipWebFetchPreflight spinnerTipsEnabled syntaxHighlightingDisabled
      terminalProgressBarEnabled todoFeatureEnabled verbose voiceEnabled`,
      flag,
    ),
    ...each(
      `allowedHttpHookUrls availableModels claudeMdExcludes companyAnnouncements disabledMcpjsonServers
      enabledMcpjsonServers httpHookAllowedEnvVars`,
      list(text),
    ),
    ...each('autoMode modelOverrides pluginConfigs skillOverrides spinnerVerbs voice worktree', object({})),
    allowManagedHooksOnly: flag,
    attribution: z.union([flag, object({ commit: text, pr: text })], 'true, false or an object of strings'),
    autoUpdatesChannel: oneOf('latest', 'stable', 'rc'),
    cleanupPeriodDays: z.int(DAYS).positive(DAYS),
    defaultShell: oneOf('bash', 'powershell'),
    disableAllHooks: flag,
    enabledPlugins: table(z.union([flag, list(text)], 'true or false, without quotes')),
    env: table(z.unknown()),
    fileSuggestion: commandSetting,
    permissions: object({
      ...each('allow ask deny', list(z.unknown())),
      additionalDirectories: list(text),
      defaultMode: oneOf('default', 'manual', 'acceptEdits', 'plan', 'auto', 'dontAsk', 'bypassPermissions'),
      disableBypassPermissionsMode: oneOf('disable'),
    }),
    sandbox: object({ enabled: flag }),
    statusLine: commandSetting.extend({ padding: z.number('a number').optional() }),
    tui: oneOf('default', 'fullscreen'),
  }).shape,
);

/** Says for each error where it is and what belongs there: `hooks.Stop[0].hooks must be a list`. */
export function describeErrors(error: z.ZodError | undefined, parent: PropertyKey[] = []): string[] {
  return (error?.issues ?? []).map(
    ({ path, message }) => `${z.core.toDotPath([...parent, ...path]) || 'the top level'} must be ${message}`,
  );
}
