/** The latest release of the client whose behaviour was observed. */
const NEWEST_KNOWN_RELEASE = '2.1.358';

export function isNewerThanKnown(release: string): boolean {
  const known = NEWEST_KNOWN_RELEASE.split('.');
  const steps = release.split('.').map((part, index) => Number.parseInt(part, 10) - Number(known[index] ?? 0));
  return (steps.find((step) => step !== 0) ?? 0) > 0;
}
