import { recordTones } from '../support/browser';
import { expect, test } from './fixtures';

test('the front page opens each game on its classic rules', async ({ arcade, page }) => {
  await page.goto('./');
  for (const title of ['Memory', 'Scramble', 'Simon']) {
    await page.getByRole('link', { name: `Play ${title}` }).click();
    await expect(page).toHaveURL(new RegExp(`#/${title.toLowerCase()}$`));
    await expect(arcade.billing).toHaveText('Classic rules');
    await arcade.home();
    await expect(page.getByRole('heading', { level: 1 })).toBeFocused();
  }
});

test('settings are kept, and Classic Rules undoes them', async ({ memory, arcade, page }) => {
  await memory.open();
  await arcade.playWith({ 'Pairs on the board': '8' });
  await page.reload();
  await memory.newGame.click();
  await expect(memory.cards).toHaveCount(16);

  await arcade.button('Settings').click();
  await arcade.inDialog('Classic Rules').click();
  await arcade.inDialog('New Game').click();
  await expect(memory.cards).toHaveCount(36);
});

test('settings can be changed by keyboard alone', async ({ memory, arcade, page }) => {
  await memory.open();
  await arcade.button('Settings').press('Enter');
  for (const key of ['Tab', 'ArrowLeft', 'Tab', 'Tab', 'Tab', 'Space', 'Tab', 'Enter'])
    await page.keyboard.press(key);
  await expect(arcade.billing).toHaveText('15 pairs · No rush');
  await expect(memory.card(0)).toBeFocused();
});

test('Memory counts down to its time limit, and is lost there', async ({
  memory,
  arcade,
  page,
}) => {
  await memory.open();
  await arcade.playWith({ 'Time limit': '1 min' });
  await page.clock.runFor(59_000);
  await expect(memory.stat('Time left')).toHaveText('0:01');
  await page.clock.runFor(1000);
  await expect(memory.dialog).toHaveAccessibleName('Time is up');
  await expect(memory.dialog).not.toContainText('best');
});

test('with no rush, a miss stays up until the next flip and no limit applies', async ({
  memory,
  arcade,
  page,
}) => {
  await memory.open();
  await arcade.playWith({ 'Time limit': '1 min', 'No rush': true });
  const faces = await memory.miss();
  await page.clock.fastForward(120_000);
  await expect(memory.faceUp).toHaveText([...faces]);
  const next = await memory.flip(2);
  await expect(memory.faceUp).toHaveText([next]);
});

test('Scramble deals as many words as asked, of the length asked', async ({ scramble, arcade }) => {
  await scramble.open();
  await arcade.playWith({ 'Word length': '4', 'Number of words': '5' });
  expect((await scramble.play()).map((word) => word.length)).toEqual([4, 4, 4, 4, 4]);
});

test('Scramble reveals letters while any are left, and ends at its time limit', async ({
  scramble,
  arcade,
  page,
}) => {
  await scramble.open();
  await arcade.playWith({ 'Letter reveals': '3', 'Time limit': '1 min' });
  await arcade.playList('lantern');
  for (const left of [3, 2, 1]) await arcade.button(`Reveal (${left})`).click();
  await expect(page.locator('.revealed')).toHaveText('Starts with lan…');
  await expect(scramble.status).toContainText('It starts with l, a, n.');
  await expect(arcade.button('Reveal (0)')).toBeDisabled();
  await expect(scramble.textBox).toBeFocused();
  await page.clock.runFor(60_000);
  await expect(scramble.dialog).toHaveAccessibleName('Time is up');
});

for (const [speed, litMs] of [
  ['Slow', 800],
  ['Fast', 260],
] as const) {
  test(`a ${speed.toLowerCase()} Simon lights a pad for ${litMs} ms`, async ({
    simon,
    arcade,
    page,
  }) => {
    await simon.open();
    await arcade.choose({ Speed: speed });
    await page.keyboard.press('Escape');
    await expect(arcade.billing).toHaveText(speed);
    await simon.start.click();
    await page.clock.runFor(1000 + litMs - 1);
    await expect(simon.lit).toHaveCount(1);
    await page.clock.runFor(1);
    await expect(simon.lit).toHaveCount(0);
  });
}

test('newest only shows one pad a round, and asks for them all', async ({ simon, arcade }) => {
  await simon.open();
  await arcade.playWith({ 'Newest only': true });
  const sequence: string[] = [];
  for (let level = 1; level <= 3; level++) {
    sequence.push(...(await simon.watch()));
    expect(sequence).toHaveLength(level);
    await simon.press(sequence);
  }
  await expect(simon.level).toHaveText('Level 4');
});

test('the 1978 rules are won at their level, and lost for good after three idle seconds', async ({
  simon,
  arcade,
  page,
}) => {
  await simon.open();
  await arcade.playWith({ '1978 rules': '8' });
  await simon.play({ rounds: 8, input: 'keyboard' });
  await expect(simon.dialog).toHaveAccessibleName('You win!');
  await expect(simon.dialog).toContainText('all 8 levels');

  await simon.playAgain.click();
  await simon.watch();
  await page.clock.runFor(3000);
  await expect(simon.dialog).toHaveAccessibleName('Too slow');
  await expect(simon.retry).toBeHidden();
});

test('mute silences Simon, is kept, and is undone in mid-game', async ({ simon, arcade, page }) => {
  const tones = await recordTones(page);
  await simon.open();
  await arcade.choose({ Mute: true });
  await page.reload();
  await expect(arcade.button('Mute')).toHaveAttribute('aria-pressed', 'true');
  await simon.start.click();
  await simon.play();
  expect(await tones()).toEqual([]);

  await arcade.button('Mute').click();
  await simon.watch();
  expect(await tones()).toHaveLength(2);
});
