import { readFileSync } from 'node:fs';

/** The font ships with the package, since a server or a container may have none at all. */
export function loadFonts(): { weight: number; bytes: Buffer }[] {
  return [400, 700].map((weight) => ({
    weight,
    bytes: readFileSync(require.resolve(`@fontsource/figtree/files/figtree-latin-${weight}-normal.woff2`)),
  }));
}
