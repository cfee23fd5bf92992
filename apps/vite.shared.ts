import { fileURLToPath } from 'node:url';
import type { Plugin, UserConfig } from 'vite';
import { DEMOS } from './theme/src/demos.ts';

type Demo = (typeof DEMOS)[number];

const inApps = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/** Built demos are sibling folders. In development, a link to a sibling leads to its port. */
const siblingRedirects: Plugin = {
  name: 'parlour:sibling-redirects',
  configureServer(server) {
    server.middlewares.use((request, response, next) => {
      const sibling = DEMOS.find(({ name }) => request.url === `/${name}/`);
      if (!sibling) return next();
      response.writeHead(302, { location: `http://localhost:${sibling.port}/` }).end();
    });
  },
};

/** A demo's Vite configuration. It builds into `apps/dist/<name>`, to be served from any path. */
export function demoConfig(name: Demo['name'], plugins: UserConfig['plugins'] = []): UserConfig {
  return {
    root: inApps(name),
    base: './',
    appType: 'mpa',
    publicDir: inApps('theme/public'),
    plugins: [siblingRedirects, ...plugins],
    server: {
      host: 'localhost',
      port: DEMOS.find((demo) => demo.name === name)?.port,
      strictPort: true,
    },
    build: {
      outDir: inApps(`dist/${name}`),
      emptyOutDir: true,
      modulePreload: { polyfill: false },
    },
  };
}
