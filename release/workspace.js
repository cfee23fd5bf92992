import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The root of this checkout. */
export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** Where `npm run tarballs` writes. */
export const TARBALLS = join(ROOT, 'tarballs');

/** The folder names of the published packages. */
export const PACKAGES = readdirSync(join(ROOT, 'packages')).filter((name) => !name.startsWith('.'));

/** Reads the package.json of a folder. */
export const manifestIn = (...folder) =>
  JSON.parse(readFileSync(join(...folder, 'package.json'), 'utf8'));

/** The path of a package's tarball. */
export function tarballOf(name) {
  const { version } = manifestIn(ROOT, 'packages', name);
  return join(TARBALLS, `parlour-${name}-${version}.tgz`);
}

/** Gives `name@version` for each third-party package, as a workspace has it installed. */
export const pinnedBy = (workspace, ...names) =>
  names.map((name) => `${name}@${manifestIn(ROOT, workspace, 'node_modules', name).version}`);
