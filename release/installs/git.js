// The last commit, installed with npm from a git URL.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { ALL_PLAYED, BUNDLER, GAME_FILES, NODE16 } from '../consumer.js';
import { createProject } from '../project.js';
import { pinnedBy, ROOT } from '../workspace.js';

const project = createProject();
// npm 12 refuses git dependencies unless it is told otherwise.
project.install([`git+${pathToFileURL(ROOT)}`], { env: { npm_config_allow_git: 'all' } });

test('it brings one package, with its build and its notices', () => {
  const { packages } = JSON.parse(project.read('package-lock.json'));
  assert.deepEqual(Object.keys(packages), ['', 'node_modules/parlour']);
  const files = readdirSync(project.path('node_modules/parlour'), { recursive: true });
  assert.deepEqual(files.filter((file) => !file.startsWith('dist')).sort(), [
    'LICENSE',
    'README.md',
    'package.json',
    'packages',
    'packages/scramble',
    'packages/scramble/SCOWL-COPYRIGHT',
  ]);
  assert.match(project.read('node_modules/parlour/dist/react.js'), /^"use client";/);
});

test('parlour/memory and the rest are strictly typed, and play', () => {
  project.install(pinnedBy('packages/react', 'react', '@types/react'));
  const edit = (text) => text.replaceAll('@parlour/', 'parlour/');
  project.copy([...GAME_FILES, 'main.ts'], { edit });
  project.compile(['*.ts'], { ...BUNDLER, noEmit: true });
  project.compile(['*.ts'], NODE16);
  assert.equal(project.run('node', ['main.js']).trim(), ALL_PLAYED);
});
