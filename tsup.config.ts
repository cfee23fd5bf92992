import { readdirSync } from 'node:fs';
import { defineConfig } from 'tsup';
import packageBuild from './tsup.package';

/** How the root package is built for installs from a git URL: `parlour/memory` and so on. */
export default defineConfig({
  ...packageBuild,
  entry: Object.fromEntries(
    readdirSync('packages', { withFileTypes: true })
      .filter((entry) => entry.isDirectory())
      .map(({ name }) => [name, `packages/${name}/src/index.ts`]),
  ),
  format: 'esm',
  splitting: true,
  external: ['react'],
  tsconfig: 'tsconfig.git.json',
});
