import { GAMES } from '../pages/tours';
import { layoutOf, setTabHidden } from '../support/browser';
import { expect, test } from './fixtures';

test('a reload during the lock offers the game back, with the rest of the lock to run', async ({
  memory,
  arcade,
  page,
}) => {
  await memory.open();
  const faces = await memory.miss();
  await page.clock.runFor(500);
  await page.reload();

  await expect(arcade.button('Resume')).toBeFocused();
  await expect(memory.stat('Moves')).toHaveText('1');
  await page.clock.runFor(60_000);
  await page.keyboard.press('Enter');
  await expect(memory.faceUp).toHaveText([...faces]);
  await page.clock.runFor(399);
  await expect(memory.faceUp).toHaveCount(2);
  await page.clock.runFor(1);
  await expect(memory.faceUp).toHaveCount(0);
  await expect(memory.stat('Time')).toHaveText('0:00');
});

test('a reload in the middle of a sequence shows it again from its first pad', async ({
  simon,
  arcade,
  page,
}) => {
  await simon.open();
  await simon.start.click();
  const [, second] = await simon.play({ rounds: 2 });
  const begun = await simon.lightsDuring(() => page.clock.runFor(1700));
  expect(begun).toEqual(second);
  await page.reload();

  await arcade.resume();
  await expect(simon.level).toHaveText('Level 3');
  const whole = await simon.watch();
  expect(whole).toEqual([...second!, expect.any(String)]);
  await simon.press(whole);
  await expect(simon.level).toHaveText('Level 4');
});

test('a reload keeps the scramble, the score and the time that is left', async ({
  scramble,
  arcade,
  page,
}) => {
  await scramble.open();
  await arcade.playWith({ 'Time limit': '1 min' });
  await scramble.solve();
  await scramble.guess('zzz');
  await page.clock.runFor(20_000);
  const tiles = await scramble.readTiles();
  await page.reload();

  await arcade.resume();
  expect(await scramble.readTiles()).toBe(tiles);
  await expect(page.locator('.game-head dd')).toHaveText(['2/10', '1', '1/3', '3', '0:40']);
  await expect(scramble.textBox).toBeFocused();
});

test('a reload brings back a result, and coming from the front page deals anew', async ({
  scramble,
  arcade,
  page,
}) => {
  await scramble.open();
  await scramble.strikeOut();
  await page.reload();
  await expect(scramble.dialog).toContainText('You solved 0 of 10');

  await arcade.inDialog('Close').click();
  await arcade.home();
  await page.getByRole('link', { name: 'Play Scramble' }).click();
  await expect(scramble.stat('Strikes')).toHaveText('0/3');
});

test('typing goes to the text box after a dialog is left by mouse', async ({
  scramble,
  arcade,
  page,
}) => {
  await scramble.open();
  await scramble.strikeOut();
  await scramble.playAgain.click();
  await page.keyboard.type('a');
  await arcade.choose({ 'Letter reveals': '3' });
  await page.keyboard.press('Escape');
  await expect(scramble.textBox).toBeFocused();
  await page.keyboard.press('End');
  await page.keyboard.type('b');
  await expect(scramble.textBox).toHaveValue('ab');
});

test('a game that is left for the front page is offered back', async ({ memory, arcade, page }) => {
  await memory.open();
  const face = await memory.flip(3);
  await arcade.home();
  await page.getByRole('link', { name: 'Continue Memory' }).click();
  await arcade.resume();
  await expect(memory.faceUp).toHaveText([face]);
});

for (const game of GAMES) {
  test(`the Pause button and a hidden tab cover the ${game} board, and nothing else moves`, async ({
    tours,
    arcade,
    page,
  }) => {
    const { open, advance, board } = tours[game];
    const frameOf = async () =>
      (await layoutOf(page)).filter((part) => /^(table|stat|cue|game-foot) /.test(part));
    await open();
    await advance();
    const frame = await frameOf();

    await arcade.button('Pause').click();
    await expect(arcade.button('Resume')).toBeFocused();
    await expect(page.locator('.card, .tile, .pad')).toHaveCount(0);
    await expect(page.getByRole('status')).toHaveText('Paused.');
    expect(await frameOf()).toEqual(frame);
    await page.keyboard.press('Enter');
    await expect(page.locator('.table :focus')).toHaveCount(1);

    await setTabHidden(page, true);
    await expect(arcade.cover).toBeVisible();
    await setTabHidden(page, false);
    await expect(board).toBeVisible();
  });
}

test('a pause hides the letters from the bus panel too, and keeps half a guess', async ({
  scramble,
  arcade,
  page,
}) => {
  await scramble.open();
  await arcade.button('Events').click();
  await scramble.pass.click();
  await scramble.textBox.fill('hal');
  await expect(arcade.busPanel).toContainText('"tiles"');

  await arcade.button('Pause').click();
  expect(await page.content()).not.toMatch(/"tiles"|Letters:/);
  await arcade.resume();
  await expect(scramble.textBox).toHaveValue('hal');
});

test('the settings hold the clock, and closing them resumes only what they paused', async ({
  memory,
  arcade,
  page,
}) => {
  await memory.open();
  await arcade.button('Settings').click();
  await page.clock.runFor(5000);
  await page.keyboard.press('Escape');
  await expect(memory.card(0)).toBeFocused();
  await page.clock.runFor(1000);
  await expect(memory.stat('Time')).toHaveText('0:01');

  await arcade.button('Pause').click();
  await arcade.button('Settings').click();
  await arcade.inDialog('Close').click();
  await expect(arcade.button('Resume')).toBeFocused();
});
