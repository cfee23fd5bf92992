import { expect, test } from './fixtures';

// Ten minutes before midnight in Auckland, and around noon in UTC.
test.use({ timezoneId: 'Pacific/Auckland', now: '2030-06-15T11:50:00Z' });

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

test('the daily game is the same for everyone, whatever their settings', async ({
  scramble,
  arcade,
  page,
}) => {
  await scramble.open();
  await arcade.playWith({ 'Number of words': '5', 'Word length': '4' });
  await page.goto('#/scramble/daily');
  await expect(arcade.billing).toHaveText('Daily challenge, 15 June');
  await expect(scramble.stat('Word')).toHaveText('1/10');
  const tiles = await scramble.readTiles();

  await arcade.openAsFriend('./#/scramble/daily');
  await expect(scramble.tiles).toHaveText(tiles);
});

test('the daily game and a game in progress do not cost each other', async ({
  memory,
  arcade,
  page,
}) => {
  await memory.open();
  const own = await memory.flip(5);
  await arcade.home();
  await page.getByRole('link', { name: 'Daily Memory' }).click();
  await expect(memory.faceUp).toHaveCount(0);
  const daily = await memory.flip(9);

  await page.getByRole('link', { name: 'Free Play' }).click();
  await arcade.resume();
  await expect(memory.card(5)).toHaveText(own);
  await page.goBack();
  await arcade.resume();
  await expect(memory.card(9)).toHaveText(daily);
});

test('a game finished after midnight counts for its own day, and the next is ready', async ({
  scramble,
  arcade,
  page,
}) => {
  await page.goto('#/scramble/daily');
  const first = await scramble.solve();
  await page.clock.fastForward(20 * MINUTE);
  await scramble.strikeOut();
  await expect(scramble.dialog).toContainText('Daily streak: 1 day');

  await arcade.inDialog('New Daily').click();
  await expect(arcade.billing).toContainText('16 June');
  expect(await scramble.answer()).not.toBe(first);
  await scramble.strikeOut();
  await expect(scramble.dialog).toContainText('Daily streak: 2 days');
});

test('a daily game is played once, and its streak stands until a whole day is missed', async ({
  scramble,
  arcade,
  page,
}) => {
  await page.goto('#/scramble/daily');
  await scramble.strikeOut();
  await page.goto('#/');
  await page.getByRole('link', { name: 'Daily Scramble, done' }).click();
  await expect(scramble.dialog).toContainText('Daily streak: 1 day');
  await expect(scramble.playAgain).toBeHidden();

  await page.goto('#/');
  await expect(arcade.box('Scramble')).toBeVisible();
  await page.clock.fastForward(10 * MINUTE);
  await expect(page.getByRole('link', { name: 'Daily Scramble', exact: true })).toBeVisible();
  await expect(arcade.box('Scramble')).toContainText('Streak: 1 day');
  await page.clock.fastForward(DAY);
  await expect(arcade.box('Scramble')).toContainText('Start a daily streak');
});

test('yesterday’s unfinished daily game does not come back', async ({ scramble, arcade, page }) => {
  await page.goto('#/scramble/daily');
  await scramble.solve();
  await page.clock.fastForward(20 * MINUTE);
  await page.reload();
  await expect(arcade.billing).toHaveText('Daily challenge, 16 June');
  await expect(scramble.stat('Word')).toHaveText('1/10');
});

test('a daily Simon that is started after midnight is the new day’s', async ({
  simon,
  arcade,
  page,
}) => {
  await page.goto('#/simon/daily');
  await expect(arcade.billing).toContainText('15 June');
  await page.clock.fastForward(20 * MINUTE);
  await simon.start.click();
  await expect(arcade.billing).toContainText('16 June');
  await simon.lose();
  await expect(simon.dialog).toContainText('Daily streak: 1 day');
});
