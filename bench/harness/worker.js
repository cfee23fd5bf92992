// One contender's process. A suite module exports `prepare(...args)`, which does the untimed
// set-up and returns the work: a function that does one batch and returns a checksum. If it has
// a `before`, that runs ahead of each batch, untimed.

import { register } from 'node:module';

register('./built.js', import.meta.url);

const [suite, ...args] = JSON.parse(process.argv[2]);
const { prepare } = await import(suite);
const work = await prepare(...args);

process.on('message', async (durationMs) => {
  const endAt = performance.now() + durationMs;
  const checksums = new Set();
  let batches = 0;
  let totalMs = 0;
  do {
    work.before?.();
    const started = performance.now();
    const result = work();
    checksums.add(result instanceof Promise ? await result : result);
    totalMs += performance.now() - started;
    batches++;
  } while (performance.now() < endAt);
  process.send({ batchMs: totalMs / batches, checksums: [...checksums] });
});
process.send('ready');
