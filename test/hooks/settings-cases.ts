const stop = (...hooks) => ({ hooks: { Stop: [{ hooks }] } });
const beside = (others) => (hook) => ({ ...others, hooks: { ...stop(hook).hooks, ...others.hooks } });
const having = (fields) => (hook) => stop({ ...hook, ...fields });

/**
 * Settings around one good Stop hook, each with the place of the fault that keeps the hook from running, or `null`
 * where it runs. The checks in test/shared put the same cases to the real client.
 */
export const SETTINGS_CASES = [
  ...[
    [{}, null],
    [{ unknown: 1, theme: 1, effortLevel: 'extreme', attribution: false }, null],
    [{ env: { LEVEL: 1, NOTHING: null }, allowManagedHooksOnly: true }, null],
    [{ cleanupPeriodDays: 0 }, 'cleanupPeriodDays'],
    [{ cleanupPeriodDays: '90' }, 'cleanupPeriodDays'],
    [{ cleanupPeriodDays: 1.5 }, 'cleanupPeriodDays'],
    [{ statusLine: 'x.sh' }, 'statusLine'],
    [{ statusLine: { command: 'true' } }, 'statusLine.type'],
    [{ statusLine: { type: 'command', command: 'true', padding: 0 } }, null],
    [{ permissions: { defaultMode: 'yolo' } }, 'permissions.defaultMode'],
    [{ permissions: { defaultMode: 'manual', allow: [1, 'bash('] } }, null],
    [{ permissions: { allow: 'Bash' } }, 'permissions.allow'],
    [{ env: [] }, 'env'],
    [{ model: null }, 'model'],
    [{ includeCoAuthoredBy: 'false' }, 'includeCoAuthoredBy'],
    [{ disableAllHooks: 'false' }, 'disableAllHooks'],
    [{ enabledPlugins: { 'a@b': 'yes' } }, 'enabledPlugins["a@b"]'],
    [{ sandbox: true }, 'sandbox'],
    [{ hooks: { PreToolUse: { matcher: 'Bash', hooks: [] } } }, 'hooks.PreToolUse'],
    [{ hooks: { PreToolUse: [{ type: 'command', command: 'true' }] } }, 'hooks.PreToolUse[0].hooks'],
    [
      { hooks: { PermissionRequest: [{ hooks: [{ type: 'command' }] }] } },
      'hooks.PermissionRequest[0].hooks[0].command',
    ],
    [{ hooks: { PreToolUse: null, PostToolUse: {}, Unknown: {} } }, null],
  ].map(([others, place]) => ({ name: JSON.stringify(others), around: beside(others), place })),
  ...[
    [{ shell: 'bash', if: '', unknown: 1 }, null],
    [{ shell: 'zsh' }, 'shell'],
    [{ async: 'true' }, 'async'],
    [{ timeout: '10' }, 'timeout'],
    [{ timeout: 0 }, 'timeout'],
    [{ statusMessage: 1 }, 'statusMessage'],
    [{ type: undefined }, 'type'],
  ].map(([fields, field]) => ({
    name: `a hook with ${JSON.stringify(fields, (_, value) => value ?? null)}`,
    around: having(fields),
    place: field && `hooks.Stop[0].hooks[0].${field}`,
  })),
  { name: 'a wrong hook beside it', around: (hook) => stop(hook, { type: 'script' }), place: null },
  {
    name: 'a matcher of null',
    around: (hook) => ({ hooks: { Stop: [{ matcher: null, hooks: [hook] }] } }),
    place: 'hooks.Stop[0].matcher',
  },
];
