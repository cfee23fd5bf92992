// The bus, for people who never play a game.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { NODE16 } from '../consumer.js';
import { createProject } from '../project.js';
import { tarballOf } from '../workspace.js';

const project = createProject();

test('the bus brings no other package, and works alone', () => {
  project.install([tarballOf('bus')]);
  const { packages } = JSON.parse(project.read('package-lock.json'));
  assert.deepEqual(Object.keys(packages), ['', 'node_modules/@parlour/bus']);

  project.copy(['guess.ts']);
  project.compile(['guess.ts'], NODE16);
  assert.equal(project.run('node', ['guess.js']), 'found 37\n');
});
