// A measurement rather than a test: it plays on the real clock and reports what it saw.
import type { Locator } from '@playwright/test';
import { test } from '../support/fixtures';

test.use({ now: null });

async function measure(board: Locator, play: () => Promise<unknown>) {
  const page = board.page();
  // Playwright compiles its own scripts on first use, in long tasks. A trial reaches no listener.
  await board.evaluate(() => {});
  await page.getByRole('heading', { level: 1 }).click({ trial: true });
  const countClicks = () => page.evaluate<number>('performance.interactionCount');
  const clicksBefore = await countClicks();
  const browser = await page.context().newCDPSession(page);
  await browser.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  const seen = await page.evaluateHandle(() => {
    const durations = { event: [] as number[], longtask: [] as number[] };
    for (const type of ['event', 'longtask'] as const) {
      new PerformanceObserver((list) => {
        for (const entry of list.getEntries()) {
          if (type === 'longtask' || Reflect.get(entry, 'interactionId')) {
            durations[type].push(entry.duration);
          }
        }
      }).observe({ type, durationThreshold: 16 } as PerformanceObserverInit);
    }
    return durations;
  });

  await play();
  await page.waitForTimeout(1000);

  const { event, longtask } = await seen.jsonValue();
  const cells = [
    (await countClicks()) - clicksBefore,
    event.length > 0 ? `${Math.max(...event)} ms` : 'under 16 ms',
    longtask.length > 0 ? `${longtask.length}, up to ${Math.max(...longtask)} ms` : 'none',
  ];
  test.info().annotations.push({ type: 'row', description: cells.join(' | ') });
}

test('Memory', async ({ memory }) => {
  await memory.open();
  await measure(memory.board, () => memory.play());
});

test('Scramble', async ({ scramble }) => {
  await scramble.open();
  await measure(scramble.board, () => scramble.play({ input: 'pointer' }));
});

test('Simon', async ({ simon }) => {
  await simon.open();
  await measure(simon.board, async () => {
    await simon.start.click();
    await simon.play({ rounds: 5 });
    await simon.lose();
  });
});
