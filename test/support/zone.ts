import { onTestFinished, vi } from 'vitest';

/** Runs the rest of a test in this time zone. */
export function inZone(zone) {
  vi.stubEnv('TZ', zone);
  onTestFinished(() => vi.unstubAllEnvs());
}
