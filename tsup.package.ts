import { defineConfig } from 'tsup';

/** How each package in `packages/` is built, from its own folder. */
export default defineConfig({
  entry: ['src/index.ts'],
  format: ['esm', 'cjs'],
  target: 'es2022',
  clean: true,
  tsconfig: '../../tsconfig.base.json',
  dts: { compilerOptions: { ignoreDeprecations: '6.0' } },
});
