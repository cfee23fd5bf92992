import { median, race } from '../harness/race.js';
import { figure, printTable, ratio } from '../harness/report.js';
import { EMITTERS } from './emitters.js';

const WORK = new URL('./work.js', import.meta.url);
const EMITS = 70_000;
const CHURNS = 10_000;

const nanoseconds = (rounds, count) => `${figure((median(rounds) * 1e6) / count)} ns`;

export async function report() {
  const names = Object.keys(EMITTERS);
  const emit = await race(
    WORK,
    names.map((name) => [name, 'emit', EMITS]),
  );
  const churn = await race(
    WORK,
    names.map((name) => [name, 'churn', CHURNS, 1000]),
  );
  printTable(
    'The bus',
    ['', 'An emit', "Parlour's speed", 'A churn', "Parlour's speed"],
    names.map((name, index) => [
      name,
      nanoseconds(emit[index], EMITS),
      index ? ratio(emit[0], emit[index]) : '',
      nanoseconds(churn[index], CHURNS),
      index ? ratio(churn[0], churn[index]) : '',
    ]),
  );

  const sizes = [10, 100, 1000, 10_000, 100_000];
  const rows = [];
  for (const [kind, count] of [
    ['unsubscribe', 100_000],
    ['churn', 500_000],
  ]) {
    const times = await race(
      WORK,
      sizes.map((size) => ['Parlour', kind, count, size]),
      { rounds: 5 },
    );
    rows.push([kind, ...times.map((rounds) => nanoseconds(rounds, count))]);
  }
  printTable('The bus, by the listeners on one name', ['', ...sizes.map(figure)], rows);
}
