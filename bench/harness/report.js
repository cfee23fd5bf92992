import { median } from './race.js';

/** A number to three significant digits. */
export const figure = (value) =>
  Number(value.toPrecision(3)).toLocaleString('en', { maximumFractionDigits: 6 });

/** How many times as fast `ours` is: the median of the rounds' ratios, and their middle half. */
export function ratio(ours, theirs) {
  const ratios = ours.map((time, round) => theirs[round] / time).sort((a, b) => a - b);
  const [low, high] = [0.25, 0.75].map((share) => ratios[Math.floor(ratios.length * share)]);
  return `${figure(median(ratios))}× (${figure(low)} to ${figure(high)})`;
}

/** Prints a Markdown table under a heading. */
export function printTable(title, header, rows) {
  const widths = header.map((_, at) => Math.max(...[header, ...rows].map((row) => row[at].length)));
  const line = (row) => `| ${row.map((cell, at) => cell.padEnd(widths[at])).join(' | ')} |`;
  const rule = widths.map((width) => '-'.repeat(width));
  console.log([`\n### ${title}\n`, ...[header, rule, ...rows].map(line)].join('\n'));
}
