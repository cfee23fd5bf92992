import { expectedMoves } from '@parlour/memory';
import { expect, test } from './fixtures';

test('Memory’s result stands against par, under the rules that it was dealt with', async ({
  memory,
  arcade,
  page,
}) => {
  await memory.open();
  await arcade.playWith({ 'Pairs on the board': '6' });
  await arcade.choose({ 'Pairs on the board': '12', 'No rush': true });
  await arcade.inDialog('Close').click();
  await page.reload();
  await arcade.resume();

  const { moves } = await memory.play();
  const par = Math.round(expectedMoves(6));
  const verdict =
    moves === par ? 'right on' : `${Math.abs(moves - par)} ${moves < par ? 'under' : 'over'}`;
  await expect(memory.finalStat('Par')).toHaveText(`${par}`);
  await expect(memory.dialog).toContainText(`${moves} moves, ${verdict} par.`);
  await expect(memory.dialog.locator('.standing small')).toHaveText('6 pairs');

  await page.goto(await arcade.link());
  await expect(memory.cards).toHaveCount(12);
});

test('Scramble’s result lists each word, and how it went', async ({ scramble }) => {
  await scramble.open();
  const solved = await scramble.solve();
  await scramble.pass.click();
  await scramble.strikeOut();
  const words = scramble.dialog.getByRole('listitem');
  await expect(words).toHaveCount(3);
  await expect(words.first()).toHaveText(new RegExp(`^✓ [${solved}]{${solved.length}}$`));
  for (const [index, name] of ['Solved', 'Passed', 'Not solved'].entries()) {
    await expect(words.nth(index).getByRole('img')).toHaveAccessibleName(name);
  }
});

test('a best is kept, and compared only under the same rules', async ({
  scramble,
  arcade,
  page,
}) => {
  async function score(points: number, verdict: string) {
    for (let point = 0; point < points; point++) await scramble.solve();
    await scramble.strikeOut();
    await expect(scramble.dialog).toContainText(verdict);
    await page.reload();
    await expect(scramble.dialog).toContainText(verdict);
    await scramble.playAgain.click();
  }
  await scramble.open();
  await score(1, 'Your best so far: 1 point, 3 strikes.');
  await score(2, 'A new personal best: 2 points');
  await score(0, 'Your best is 2 points');
  await arcade.playWith({ 'Word length': '4' });
  await score(1, 'Your best so far: 1 point');

  await arcade.home();
  await expect(arcade.box('Scramble')).toContainText('Best: 2 points');
  await expect(arcade.bests('Scramble')).toHaveText([
    /Classic rules \(3 games\)2 points/,
    /4 letters \(1 game\)1 point/,
  ]);
});

test('a game of Simon counts once, through retries and reloads', async ({
  simon,
  arcade,
  page,
}) => {
  await simon.open();
  await simon.start.click();
  await simon.lose();
  await page.reload();
  await simon.retry.click();
  await simon.play({ rounds: 1 });
  await simon.lose();
  await expect(simon.dialog).toContainText('You reached level 2');
  await page.goto('#/');
  await expect(arcade.bests('Simon')).toHaveText([/\(1 game\)level 2 with 1 retry/]);
});
