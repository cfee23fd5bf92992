import type { Page } from '@playwright/test';
import type { MemoryPage } from '../pages/memory';
import { expect, test } from './fixtures';

const turnOf = (page: Page) => page.locator('.game-head .stat[aria-current] dt');

/** Always tries the first two cards that are left, and lets the computer take its turns. */
async function playBadly(memory: MemoryPage) {
  const { page, isOver } = memory;
  const hidden = page.locator('[data-card-id]:not(.is-flipped)');
  while (!(await isOver())) {
    if ((await turnOf(page).allTextContents()).includes('You')) {
      await hidden.first().click();
      await hidden.first().click();
    }
    await page.clock.runFor(3000);
    while (await memory.faceUp.count()) await page.clock.runFor(300);
  }
}

test('the computer takes its turn after a miss, says where, and cannot be played for', async ({
  memory,
  arcade,
  page,
}) => {
  await memory.open();
  await arcade.playWith({ Players: 'Easy computer' });
  await expect(turnOf(page)).toHaveText('You');
  await memory.miss();
  await memory.waitOutLock();
  await expect(turnOf(page)).toHaveText('Computer');
  await expect(memory.status).toContainText('Computer’s turn.');

  await memory.card(7).click();
  await expect(memory.faceUp).toHaveCount(0);
  await page.clock.runFor(700);
  await expect(memory.faceUp).toHaveCount(1);
  await expect(memory.status).toHaveText(/^Computer: Row \d, column \d: [a-z ]+\.$/);
});

test('the computer waits through a pause and a reload in mid-turn, and plays to the end', async ({
  memory,
  arcade,
  page,
}) => {
  await memory.open();
  await arcade.playWith({ Players: 'Sharp computer', 'Pairs on the board': '6' });
  await memory.miss();
  await page.clock.runFor(1600);
  const face = await memory.faceUp.textContent();
  await page.reload();
  await expect(arcade.cover).toBeVisible();
  await page.clock.runFor(10_000);
  await arcade.resume();
  await expect(memory.faceUp).toHaveText([face!]);
  await page.clock.runFor(700);
  await expect(page.locator('.card.is-flipped')).toHaveCount(2);

  await playBadly(memory);
  const you = Number(await memory.finalStat('You').textContent());
  await expect(memory.finalStat('Computer')).toHaveText(`${6 - you}`);
  await expect(memory.dialog).toHaveAccessibleName(
    you === 3 ? 'A draw' : you > 3 ? 'You win!' : 'Computer wins!',
  );
});

test('two players take turns, and the result names the winner', async ({
  memory,
  arcade,
  page,
}) => {
  await memory.open();
  await arcade.playWith({ Players: 'Two players', 'Pairs on the board': '6' });
  await memory.miss();
  await expect(turnOf(page)).toHaveText('Player 1');
  await memory.waitOutLock();
  await expect(turnOf(page)).toHaveText('Player 2');

  await memory.play();
  await expect(memory.status).toHaveText(/6 of 6 pairs\.$/);
  const first = Number(await memory.finalStat('Player 1').textContent());
  await expect(memory.finalStat('Player 2')).toHaveText(`${6 - first}`);
  await expect(memory.dialog).toHaveAccessibleName(
    first === 3 ? 'A draw' : `Player ${first > 3 ? 1 : 2} wins!`,
  );
});
