// The workspace has React 19. This runs the hooks' own tests on the packed hooks and React 18.
import assert from 'node:assert/strict';
import { cpSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { createProject } from '../project.js';
import { pinnedBy, ROOT } from '../workspace.js';

const project = createProject();

test('the hooks pass their tests on React 18', () => {
  const tools = pinnedBy('.', 'vite', 'vitest', 'happy-dom');
  project.installTarballs('react@18.3.1', 'react-dom@18.3.1', ...tools);
  cpSync(join(ROOT, 'packages/react/src'), project.path('tests'), {
    recursive: true,
    filter: (path) => statSync(path).isDirectory() || path.includes('.test.'),
  });
  assert.match(project.run('npx', ['vitest', 'run']), /Tests +\d+ passed/);
});
