import type { Locator, Page } from '@playwright/test';

/** How a page model makes its moves. */
export type Input = 'pointer' | 'keyboard';

/** Lets that much time pass on the page's clock. */
export type Wait = (ms: number) => Promise<void>;

/** The figure under a label in the first `.stats` that has it. */
export function statIn(scope: Locator, label: string) {
  const term = scope.page().getByText(label, { exact: true });
  return scope.locator('.stat', { has: term }).locator('dd').first();
}

/** What every game's page has. Page models know only what a player can see or hear. */
export function createGamePage(page: Page) {
  const main = page.getByRole('main');
  const dialog = page.getByRole('dialog');
  return {
    page,
    main,
    dialog,
    /** The arcade's result is in the page a moment before it opens. */
    isOver: async () => (await page.locator('dialog[open], dialog.result').count()) > 0,
    status: page.locator('.game > [role=status]'),
    newGame: page.locator('.game-foot').getByRole('button', { name: 'New Game' }),
    playAgain: dialog.getByRole('button', { name: 'Play Again' }),
    stat: (label: string) => statIn(main, label),
    finalStat: (label: string) => statIn(dialog, label),
  };
}
