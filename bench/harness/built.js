// In the workspace, a package's exports point at its source. The benchmark measures what ships.

import { readdirSync } from 'node:fs';
import { fileURLToPath, pathToFileURL } from 'node:url';

const PACKAGES = fileURLToPath(new URL('../../packages/', import.meta.url));

/** The path of each package's built ESM file, by its name. */
export const builtAliases = Object.fromEntries(
  readdirSync(PACKAGES).map((name) => [`@parlour/${name}`, `${PACKAGES}${name}/dist/index.js`]),
);

/** A module resolution hook that sends `@parlour/*` to the built files. */
export function resolve(specifier, context, next) {
  return next(
    specifier in builtAliases ? pathToFileURL(builtAliases[specifier]).href : specifier,
    context,
  );
}
