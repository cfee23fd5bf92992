import type { Page } from '@playwright/test';
import { expectAccessible } from '../support/axe';
import {
  expectOnScreen,
  finishAnimations,
  layoutOf,
  SCREENS,
  smallTargets,
} from '../support/browser';
import { expect, sampleList, test } from './fixtures';

const LONG_TEXTS = [
  'Donaudampfschifffahrtsgesellschaft',
  'مستشفى الأطفال',
  'שלום עולם!',
  'how a plant makes its food from light, water and air',
  '東京特許許可局の局長は今日急遽休暇を取りました',
  'WWWWWWWWWWMMMMMMMMMM',
];

/** The texts of the elements that spill out of `parent`, or out of themselves. */
function spills(page: Page, selector: string, parent: string) {
  return page.locator(selector).evaluateAll(
    (all, within) =>
      all
        .filter((element) => {
          const range = document.createRange();
          range.selectNodeContents(element);
          const text = range.getBoundingClientRect();
          const box = element.closest(within)!.getBoundingClientRect();
          const past = [
            box.left - text.left,
            text.right - box.right,
            box.top - text.top,
            text.bottom - box.bottom,
          ];
          return Math.max(...past) > 1;
        })
        .map((element) => element.textContent),
    parent,
  );
}

test('the front page passes axe and fits 320 px, empty and with records', async ({
  scramble,
  arcade,
  page,
}) => {
  await page.setViewportSize(SCREENS[0]!);
  await page.goto('./');
  await expectAccessible(page);
  await page.goto('#/scramble/daily');
  await scramble.strikeOut();
  await page.goto('#/');
  await expect(arcade.bests('Scramble')).toHaveCount(1);
  await expectAccessible(page);
  await expectOnScreen(page.getByRole('heading', { level: 1 }));
  const small = await smallTargets(page);
  // A heading's link covers its whole box.
  expect(small.filter((name) => !['Memory', 'Scramble', 'Simon'].includes(name!))).toEqual([]);
});

for (const game of ['memory', 'scramble', 'simon'] as const) {
  test(`the ${game} settings pass axe, and fit 320 px with 44 px targets`, async ({
    tours,
    arcade,
    page,
  }) => {
    await page.setViewportSize(SCREENS[0]!);
    await tours[game].open();
    await arcade.button('Settings').click();
    await expectAccessible(page);
    await expectOnScreen(arcade.dialog);
    expect(await spills(page, '.chip bdi', '.chip')).toEqual([]);
    const sizes = await page
      .locator('.chip, .switch')
      .evaluateAll((all) =>
        all.map((element) =>
          Math.min(element.getBoundingClientRect().width, element.getBoundingClientRect().height),
        ),
      );
    expect(Math.min(...sizes)).toBeGreaterThan(43.9);
  });
}

test('own words pass axe when empty, refused, previewed and on the board', async ({
  memory,
  arcade,
  page,
}) => {
  await memory.open();
  await arcade.chooseFile(sampleList('excel-ansi.csv'));
  await expect(arcade.dialog.getByRole('alert')).toBeVisible();
  await expectAccessible(page);
  await page.getByLabel('Choose a File').setInputFiles(sampleList('titled.csv'));
  await expect(arcade.leftOut).toHaveText(['Row 6: “valley” has no partner.']);
  await expectAccessible(page);
  await arcade.inDialog('Play').click();
  await arcade.playWith({ Players: 'Two players' });
  await memory.flip(0);
  await memory.flip(1);
  await expectAccessible(page);
});

test('a message, the bus panel, the cover and a shared link pass axe', async ({
  scramble,
  arcade,
  page,
}) => {
  await page.goto('#/scramble/challenge/cut');
  await arcade.button('Events').click();
  await scramble.solve();
  await arcade.button('Pause').click();
  await arcade.link('Share This Game');
  await expectAccessible(page);
  await arcade.resume();
  await scramble.strikeOut();
  await arcade.link();
  await expectAccessible(page);
});

for (const screen of SCREENS) {
  const size = `${screen.width}×${screen.height}`;

  test(`every size of board is whole at ${size}, with 44 px cards`, async ({
    memory,
    arcade,
    page,
  }) => {
    await page.setViewportSize(screen);
    await memory.open();
    for (const hasWords of [false, true]) {
      if (hasWords)
        await arcade.playList(Array.from({ length: 18 }, (_, n) => `a${n},b${n}`).join('\n'));
      for (const pairs of ['6', '8', '10', '12', '15', '18']) {
        await arcade.playWith({ 'Pairs on the board': pairs });
        await expect(memory.cards).toHaveCount(2 * Number(pairs));
        await expectOnScreen(memory.board);
        expect(await smallTargets(page), `${pairs} pairs`).toEqual([]);
      }
    }
  });

  test(`long and right-to-left texts fit their cards at ${size}, and move nothing`, async ({
    memory,
    arcade,
    page,
  }) => {
    await page.setViewportSize(screen);
    await memory.open();
    await arcade.choose({ 'No rush': true });
    await arcade.inDialog('Close').click();
    await arcade.playList(
      [1, 2, 3].flatMap((n) => LONG_TEXTS.map((text) => `${text}\t${text} ${n}`)).join('\n'),
    );
    await page.emulateMedia({ reducedMotion: 'reduce' });
    const layout = await layoutOf(page);
    // The clock stands still, so each card keeps its face, though it has turned back.
    await memory.cards.evaluateAll(async (all: HTMLElement[]) => {
      for (const card of all) await card.click();
    });
    await expect(page.locator('.card-face:empty')).toHaveCount(0);
    expect(await spills(page, '.card-face', '.card')).toEqual([]);
    await expect(page.locator('.card-face', { hasText: 'שלום' }).first()).toHaveCSS(
      'direction',
      'rtl',
    );
    expect(await layoutOf(page)).toEqual(layout);
  });

  test(`long and right-to-left words and clues fit at ${size}, and move nothing`, async ({
    scramble,
    arcade,
    page,
  }) => {
    await page.setViewportSize(screen);
    await scramble.open();
    await arcade.choose({ 'Letter reveals': '3', 'Time limit': '5 min' });
    await arcade.inDialog('Close').click();
    const clue = 'a clue that goes on and on, '.repeat(7);
    await arcade.playList(
      LONG_TEXTS.map((text, n) => `${text}\t${n % 2 ? text : clue}`).join('\n'),
    );
    await expectOnScreen(scramble.board);
    const layout = await layoutOf(page);

    for (let count = 0; count < LONG_TEXTS.length; count++) {
      await finishAnimations(page);
      expect(await spills(page, '.tile-word', '.rack')).toEqual([]);
      expect(await spills(page, '.clue, .feedback', 'p')).toEqual([]);
      expect(await layoutOf(page)).toEqual(layout);
      const isRightToLeft = /[\p{sc=Arabic}\p{sc=Hebrew}]/u.test(await scramble.readTiles());
      await expect(scramble.tiles).toHaveCSS('direction', isRightToLeft ? 'rtl' : 'ltr');
      await scramble.solve({ vocabulary: LONG_TEXTS, input: 'pointer' });
    }
  });
}

test('a flip re-renders only the cards that changed, and a tick none', async ({ memory, page }) => {
  /** React gives an element a new props object exactly when its component has rendered again. */
  async function renderedDuring(action: () => Promise<unknown>) {
    const readProps = await page.evaluateHandle(
      () => () =>
        [...document.querySelectorAll('[data-card-id]')].map((card) =>
          Reflect.get(
            card,
            Object.keys(card).find((key) => key.startsWith('__reactProps'))!,
          ),
        ),
    );
    const before = await readProps.evaluateHandle((read) => read());
    await action();
    return readProps.evaluate(
      (read, old) => read().flatMap((props, id) => (props === old[id] ? [] : [id])),
      before,
    );
  }

  await memory.open();
  expect(await renderedDuring(() => memory.flip(0))).toEqual([0]);
  const tick = async () => {
    await page.clock.runFor(1000);
    await expect(memory.stat('Time')).toHaveText('0:01');
  };
  expect(await renderedDuring(tick)).toEqual([]);
  // Card 0 changes too: it hands on the tab stop.
  expect(await renderedDuring(() => memory.flip(20))).toEqual([0, 20]);
});

test('the bus panel is closed by default, hears only while open, and stays short', async ({
  memory,
  arcade,
  page,
}) => {
  const lines = arcade.busPanel.getByRole('listitem');
  await memory.open();
  await memory.flip(0);
  await expect(page.locator('.bus-panel')).toHaveCount(0);

  await arcade.button('Events').click();
  await expect(arcade.button('Events')).toHaveAttribute('aria-expanded', 'true');
  await expect(lines).toHaveCount(0);
  const face = await memory.flip(1);
  await expect(lines).toHaveText([
    /^game:match(Found|Failed) /,
    'game:moveCountChanged { "moves": 1 }',
    `game:cardFlipped { "cardId": 1, "symbol": "${face}" }`,
  ]);
  await expectOnScreen(memory.board);
  await page.clock.runFor(60_000);
  await expect(lines).toHaveCount(40);
});
