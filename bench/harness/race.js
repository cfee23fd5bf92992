import { fork } from 'node:child_process';

const WORKER = new URL('./worker.js', import.meta.url);

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

function reply(worker) {
  return new Promise((resolve, reject) => {
    const fail = (code) => reject(new Error(`${worker.spawnargs.at(-1)} exited with ${code}`));
    worker.once('exit', fail).once('message', (message) => {
      worker.off('exit', fail);
      resolve(message);
    });
  });
}

/** Runs `use` with a way to time rounds of each contender, in a process of its own. */
async function withWorkers(suite, contenders, use) {
  const env = { ...process.env, NODE_ENV: 'production' };
  const workers = contenders.map((args) =>
    fork(WORKER, [JSON.stringify([suite.href, ...args])], { env, execArgv: ['--expose-gc'] }),
  );
  try {
    await Promise.all(workers.map(reply));
    return await use((index, durationMs) => {
      workers[index].send(durationMs);
      return reply(workers[index]);
    });
  } finally {
    for (const worker of workers) worker.kill();
  }
}

/**
 * Times contenders in interleaved rounds, after two rounds of warm-up, and gives each one's
 * milliseconds a batch, round by round. All batches must agree on their checksum.
 */
export function race(suite, contenders, { rounds = 15, roundMs = 200 } = {}) {
  return withWorkers(suite, contenders, async (timeRound) => {
    const times = contenders.map(() => []);
    const checksums = new Set();
    for (let round = -2; round < rounds; round++) {
      for (let turn = 0; turn < contenders.length; turn++) {
        // Each round starts one contender further on, so that none always follows the same one.
        const index = (round + 2 + turn) % contenders.length;
        const result = await timeRound(index, roundMs);
        if (round >= 0) times[index].push(result.batchMs);
        for (const checksum of result.checksums) checksums.add(checksum);
        if (checksums.size > 1) {
          throw new Error(`${contenders[index]} disagrees: ${[...checksums].join(' against ')}`);
        }
      }
    }
    return times;
  });
}

/** Does one batch in a fresh process, and gives its result. */
export function measureOnce(suite, args) {
  return withWorkers(suite, [args], async (timeRound) => (await timeRound(0, 0)).checksums[0]);
}
