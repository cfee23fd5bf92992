import { median, race } from '../harness/race.js';
import { figure, printTable } from '../harness/report.js';
import { ROWS } from './work.js';

const WORK = new URL('./work.js', import.meta.url);

const duration = (ms) => (ms < 1 ? `${figure(ms * 1000)} µs` : `${figure(ms)} ms`);

export async function report(filters) {
  const rows = [];
  for (const [name, [[usualSize]]] of Object.entries(ROWS)) {
    if (!filters.every((filter) => name.toLowerCase().includes(filter.toLowerCase()))) continue;
    const times = await race(
      WORK,
      [0, 1, 2].map((step) => [name, step]),
      { rounds: 5, roundMs: 100 },
    );
    rows.push([name, usualSize, ...times.map((rounds) => duration(median(rounds)))]);
  }
  printTable('Everything else', ['', 'Usual size', '1×', '10×', '100×'], rows);
}
