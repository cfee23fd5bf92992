import { defineConfig, type EnvironmentOptions } from 'vite';
import { demoConfig } from '../vite.shared.ts';

// Each game is a build of its own. A chunk shared by all three would make every page load what
// only the others use.
const gameBuilds = ['memory', 'scramble', 'simon'].map((game): [string, EnvironmentOptions] => [
  game,
  {
    consumer: 'client',
    build: { emptyOutDir: false, rolldownOptions: { input: `${game}/index.html` } },
  },
]);

export default defineConfig(({ command }) => ({
  ...demoConfig('vanilla'),
  ...(command === 'build' && {
    builder: {},
    environments: { client: {}, ...Object.fromEntries(gameBuilds) },
  }),
}));
