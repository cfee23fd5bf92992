import { expect, test } from './fixtures';

test('everything that is kept carries a version', async ({ scramble, simon, arcade }) => {
  await scramble.open();
  await arcade.playList('lantern');
  await scramble.strikeOut();
  await simon.open();
  await arcade.button('Mute').click();
  const versions = Object.entries(await arcade.stored()).map(([name, text]) => [
    name,
    JSON.parse(text).version,
  ]);
  expect(Object.fromEntries(versions)).toEqual({
    muted: 1,
    'scramble:list': 1,
    'scramble:records': 1,
    'scramble:save:free': 1,
    'scramble:settings': 1,
  });
});

for (const name of ['save:free', 'settings', 'records', 'list']) {
  test(`a damaged ${name} is set aside with a message, and play goes on`, async ({
    scramble,
    arcade,
    page,
  }) => {
    await scramble.open();
    await arcade.playList('lantern');
    await scramble.strikeOut();
    const damaged = (await arcade.stored())[`scramble:${name}`]!.slice(0, -9);
    await page.goto('favicon.svg');
    await page.evaluate(
      ([key, text]) => localStorage.setItem(key!, text!),
      [`parlour-arcade:scramble:${name}`, damaged],
    );

    await page.goto('./');
    await page.getByRole('link', { name: 'Play Scramble' }).click();
    await expect(arcade.notice).toContainText('could not be read');
    await scramble.strikeOut();
    expect((await arcade.stored())[`scramble:${name}:unreadable`]).toBe(damaged);
  });
}

test('with storage blocked, settings, lists and records work for the visit', async ({
  scramble,
  arcade,
  page,
}) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Blocked', 'SecurityError');
      },
    }),
  );
  await scramble.open();
  await expect(arcade.notice).toContainText('blocked or full');
  await arcade.playList('lantern');
  await expect(arcade.notice).toContainText('Your list could not be stored');
  await scramble.solve({ vocabulary: ['lantern'] });
  await expect(scramble.dialog).toContainText('Your best so far: 1 point');
});

test('a list that does not fit in storage says so, plays, and leaves the old one', async ({
  memory,
  arcade,
  page,
}) => {
  await memory.open();
  await arcade.playList('dog,perro\ncat,gato');
  const { 'memory:list': old } = await arcade.stored();
  await page.evaluate(() => {
    for (let size = 2 ** 22; size > 2 ** 12; size /= 2) {
      try {
        localStorage.setItem(`filler ${size}`, 'x'.repeat(size));
      } catch {
        // A smaller one may still fit.
      }
    }
  });
  await arcade.playList(Array.from({ length: 1000 }, (_, n) => `left ${n},right ${n}`).join('\n'));
  await expect(arcade.notice).toContainText('Your list could not be stored');
  expect(await memory.flip(35)).toMatch(/^(left|right) \d+$/);
  expect((await arcade.stored())['memory:list']).toBe(old);
});

test('a second tab that only looks does not undo the first tab’s moves', async ({
  memory,
  arcade,
  page,
  context,
}) => {
  await memory.open();
  const other = await context.newPage();
  await other.goto(page.url());
  await expect(other.getByRole('button', { name: 'Resume' })).toBeVisible();
  const face = await memory.flip(4);
  await page.goto('favicon.svg');
  await other.goto('favicon.svg');

  await page.goto('./#/memory');
  await arcade.resume();
  await expect(memory.faceUp).toHaveText([face]);
});
