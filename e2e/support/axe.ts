import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';
import { finishAnimations } from './browser';

async function findViolations(page: Page) {
  let isDone = false;
  const analysis = new AxeBuilder({ page })
    .setLegacyMode()
    .options({ preload: false, resultTypes: ['violations'] })
    .analyze()
    .finally(() => (isDone = true));
  // axe waits on timers. Moving the clock by single milliseconds leaves the game where it is.
  const nudge = async () => {
    while (!isDone) {
      await page.clock.runFor(1);
      await page.waitForTimeout(25);
    }
  };
  const [{ violations }] = await Promise.all([analysis, nudge()]);
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, failureSummary }) => `${id} at ${target.join(' ')}: ${failureSummary}`),
  );
}

/** Runs every default axe rule on the page as it stands, in the dark and the light scheme. */
export async function expectAccessible(page: Page) {
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    await finishAnimations(page);
    expect(await findViolations(page), `axe, ${colorScheme}`).toEqual([]);
  }
}
