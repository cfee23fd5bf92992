import type { Page } from '@playwright/test';
import { GAMES } from '../pages/tours';
import { expectAccessible } from '../support/axe';
import {
  expectOnScreen,
  finishAnimations,
  layoutOf,
  SCREENS,
  smallTargets,
} from '../support/browser';
import { expect, test } from '../support/fixtures';

async function layoutsOnEveryScreen(page: Page, check: () => Promise<void>) {
  const layouts = [];
  for (const screen of SCREENS) {
    await page.setViewportSize(screen);
    await finishAnimations(page);
    await test.step(`${screen.width}×${screen.height}`, check);
    layouts.push(await layoutOf(page));
  }
  return layouts;
}

for (const game of GAMES) {
  test.describe(`The ${game} page`, { tag: `@${game}` }, () => {
    test('passes axe at the start, in mid-game and in its dialog, light and dark', async ({
      tours,
      page,
    }) => {
      const { open, advance, finish, dialog } = tours[game];
      for (const stage of [open, advance, finish]) {
        await stage();
        await expectAccessible(page);
      }
      await expect(dialog).toHaveAccessibleName(/\w/);
      await page.setViewportSize(SCREENS[0]!);
      await expectOnScreen(dialog);

      await page.keyboard.press('Escape');
      await expect(dialog).toBeHidden();
      await expect(page.getByRole('main').locator(':focus')).toHaveCount(1);
    });

    test('shows its whole board with 44 px targets from 320 px up, and nothing shifts in play', async ({
      tours,
      page,
    }) => {
      const { open, advance, board } = tours[game];
      async function expectFit() {
        await expectOnScreen(board);
        expect(await smallTargets(page)).toEqual([]);
      }
      await open();
      const before = await layoutsOnEveryScreen(page, expectFit);
      await advance();
      expect(await layoutsOnEveryScreen(page, expectFit)).toEqual(before);
    });

    test('moves nothing for a player who asks for reduced motion', async ({ tours, page }) => {
      const { open, advance, finish } = tours[game];
      await page.emulateMedia({ reducedMotion: 'reduce' });
      await open();
      const motions = await page.evaluateHandle(() => {
        const seen: string[] = [];
        addEventListener('animationstart', (event) => seen.push(event.animationName));
        addEventListener('transitionrun', (event) => seen.push(event.propertyName));
        return seen;
      });
      await advance();
      if (game !== 'memory') await finish();
      await page.screenshot(); // Animation events wait for a frame.
      expect(await motions.jsonValue()).toEqual([]);
    });

    test('has a title, a favicon and a dark scheme', async ({ tours, page }) => {
      await tours[game].open();
      await expect(page).toHaveTitle(/Parlour/);
      const icon = await page
        .locator('link[rel=icon]')
        .evaluate((link: HTMLLinkElement) => link.href);
      expect((await page.request.get(icon)).headers()['content-type']).toBe('image/svg+xml');

      const body = page.locator('body');
      const light = await body.evaluate((element) => getComputedStyle(element).backgroundColor);
      await page.emulateMedia({ colorScheme: 'dark' });
      await expect(body).not.toHaveCSS('background-color', light);
    });
  });
}
