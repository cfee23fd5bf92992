/** Throws unless `condition` holds. These files run in Node, pages and workers alike. */
export function check(condition: unknown, expectation: string): asserts condition {
  if (!condition) throw new Error(`Expected ${expectation}.`);
}
