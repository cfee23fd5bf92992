// The seven tarballs, installed with plain npm.
import { buildSync } from 'esbuild';
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { ALL_PLAYED, BUNDLER, GAME_FILES, NODE16 } from '../consumer.js';
import { createProject } from '../project.js';
import { manifestIn, PACKAGES, pinnedBy, ROOT, tarballOf } from '../workspace.js';

const BUILT = ['index.cjs', 'index.d.cts', 'index.d.ts', 'index.js'].map((f) => join('dist', f));
const NOTICES = { scramble: ['SCOWL-COPYRIGHT'] };
const SOURCES = [...GAME_FILES, 'main.ts', 'save.ts', 'restore.ts'];

const project = createProject();
project.installTarballs(...pinnedBy('packages/react', 'react', '@types/react'));
const node = (...args) => project.run('node', args).trim();
const tool = (name, ...args) => project.run(join(ROOT, 'release/node_modules/.bin', name), args);

for (const name of PACKAGES) {
  const folder = `node_modules/@parlour/${name}`;

  test(`@parlour/${name} ships its build, README and licence, and nothing else`, () => {
    const files = readdirSync(project.path(folder), { recursive: true });
    const expected = ['LICENSE', 'README.md', 'package.json', 'dist', ...BUILT];
    assert.deepEqual(files.sort(), expected.concat(NOTICES[name] ?? []).sort());
    assert.equal(project.read(`${folder}/LICENSE`), readFileSync(join(ROOT, 'LICENSE'), 'utf8'));
    assert.match(project.read(`${folder}/README.md`), new RegExp(`^# @parlour/${name}\n`));

    const { description, keywords, license, dependencies = {} } = manifestIn(project.dir, folder);
    assert.ok(description && keywords.length > 0, 'a description and keywords');
    assert.equal(license, 'MIT');
    for (const dependency of Object.keys(dependencies)) assert.match(dependency, /^@parlour\//);
  });

  test(`@parlour/${name} passes publint and attw`, () => {
    tool('publint', 'run', '--strict', tarballOf(name));
    tool('attw', '--no-definitely-typed', tarballOf(name));
  });
}

for (const type of ['module', 'commonjs']) {
  test(`a ${type} project compiles strictly under node16, and plays`, () => {
    project.copy(SOURCES, { to: type });
    project.write(`${type}/package.json`, { type });
    project.compile([type], NODE16);
    const loads = type === 'module' ? /from '@parlour/ : /require\("@parlour/;
    assert.match(project.read(`${type}/main.js`), loads);
    assert.equal(node(`${type}/main.js`), ALL_PLAYED);
  });
}

test('a save made by one process is restored, finished and verified by another', () => {
  assert.equal(node('commonjs/restore.js', node('module/save.js')), 'won,unfinished');
});

test('the types are strict under bundler resolution', () => {
  project.compile(['module'], { ...BUNDLER, exactOptionalPropertyTypes: true, noEmit: true });
});

test("both builds of the hooks begin with 'use client'", () => {
  for (const file of ['index.js', 'index.cjs']) {
    const code = project.read(`node_modules/@parlour/react/dist/${file}`);
    assert.match(code, /^("use strict";\s*)?"use client";/);
  }
});

test('the English words are only in a bundle that imports them', () => {
  const bundle = (names) =>
    buildSync({
      stdin: { contents: `export { ${names} } from '@parlour/scramble'`, resolveDir: project.dir },
      bundle: true,
      format: 'esm',
      minify: true,
      write: false,
    }).outputFiles[0].text;
  assert.ok(bundle('createScrambleGame, englishWords').includes('elephant'));
  assert.ok(!bundle('createScrambleGame').includes('elephant'));
});
