import { gzipSync } from 'node:zlib';
import { GAMES } from '../pages/tours';
import { expectAccessible } from '../support/axe';
import { expectOnScreen, SCREENS } from '../support/browser';
import { expect, test } from '../support/fixtures';

test('the front page passes axe and fits 320 px', async ({ page }) => {
  await page.goto('./');
  await expectAccessible(page);
  await page.setViewportSize(SCREENS[0]!);
  await expectOnScreen(page.getByRole('heading', { level: 1 }));
});

for (const game of GAMES) {
  test(`the front page leads to ${game}, in at most 15 kB of gzipped script, and back`, async ({
    tours,
    page,
  }) => {
    const scripts: Promise<Buffer>[] = [];
    await page.goto('./');
    page.on('response', (response) => {
      if (response.request().resourceType() === 'script') scripts.push(response.body());
    });
    await page.getByRole('main').getByRole('link', { name: game }).click();
    await page.waitForURL(`${game}/`);
    await expect(tours[game].board).toBeVisible();

    const sizes = (await Promise.all(scripts)).map((script) => gzipSync(script).length);
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(15_000);

    await page.getByRole('link', { name: 'Parlour' }).click();
    await expect(page).toHaveURL('./');
  });
}
