import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { GAMES } from '../pages/tours';
import { expect, test } from '../support/fixtures';
import { trackLeftovers } from '../support/leftovers';

let harnessCode: string;

test.beforeAll(async () => {
  const input = fileURLToPath(new URL('harness.js', import.meta.url));
  const { output } = await build({
    configFile: false,
    logLevel: 'silent',
    build: { write: false, rolldownOptions: { input } },
  });
  harnessCode = output[0].code;
});

test.beforeEach(({ page }) =>
  page.route('**/*.js', (route) =>
    route.fulfill({ body: harnessCode, contentType: 'text/javascript' }),
  ),
);

for (const game of GAMES) {
  test(
    `the ${game} view unmounts in mid-move leaving nothing, and mounts again`,
    { tag: `@${game}` },
    async ({ tours, memory, simon, page }) => {
      const leftovers = await trackLeftovers(page, { deep: true });
      await tours[game].open();
      await tours[game].advance();
      // These leave the view with a timer running.
      if (game === 'memory') await memory.newGame.click().then(memory.miss);
      if (game === 'simon') await simon.press(await simon.watch());
      expect((await leftovers()).listeners).toContain('keydown');

      await page.evaluate('harness.unmount(), harness.game.stop()');
      expect(await leftovers()).toEqual({ timers: 0, listeners: [] });

      const html = await page.content();
      await page.evaluate('harness.game.start()');
      await page.clock.runFor(5000);
      expect(await page.content()).toBe(html);

      await page.evaluate('harness.mount(), harness.game.start()');
      await tours[game].finish();
      await expect(tours[game].dialog).toBeVisible();
    },
  );
}

test(
  'a late timer cannot leave a miss up once the next card is flipped',
  { tag: '@memory' },
  async ({ memory, page }) => {
    await memory.open();
    await memory.miss();
    await page.evaluate(() => {
      const late = performance.now() + 900;
      performance.now = () => late;
    });
    const face = await memory.flip(0);
    await expect(memory.faceUp).toHaveText([face]);
    await page.clock.runFor(2000);
    await expect(memory.faceUp).toHaveText([face]);
  },
);
