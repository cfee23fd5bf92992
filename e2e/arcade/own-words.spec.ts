import { expect, pairsOf, sampleList, test } from './fixtures';

const WORD_LISTS = {
  'one-per-line.txt': [['Harbour'], ['lantern'], ['meadow'], ['ice cream'], ['pebble']],
  'one-line.txt': [['Kürbis'], ['Leuchtturm'], ['Schnecke'], ['Gießkanne'], ['Drachen']],
  'titled.csv': [
    ['island', 'land, with water all round'],
    ['bridge', 'it crosses a river'],
    ['valley', ''],
  ],
};

const PAIR_LISTS = {
  'excel-semicolons.csv': [
    ['árbol', 'tree'],
    ['¿cómo estás?', 'how are you?'],
    ['banco', 'bank; bench'],
    ['niño', 'child'],
  ],
  'excel-unicode.txt': [
    ['çiçek', 'flower'],
    ['Işık', 'light'],
    ['köprü', 'bridge'],
  ],
};

const textFile = (text: string) => ({
  name: 'list.txt',
  mimeType: 'text/plain',
  buffer: Buffer.from(text),
});

for (const [file, rows] of Object.entries(WORD_LISTS)) {
  test(`${file} is previewed and played as Scramble`, async ({ scramble, arcade, page }) => {
    await scramble.open();
    await arcade.chooseFile(sampleList(file));
    await expect.poll(arcade.preview).toEqual(rows);
    await expect(arcade.leftOut).toHaveText(
      file === 'one-per-line.txt' ? [/Row 7: “I” .*letters/] : [],
    );
    await arcade.inDialog('Play').click();

    const vocabulary = rows.map(([word]) => word!);
    for (let count = 0; count < rows.length; count++) {
      const word = await scramble.answer(vocabulary);
      await expect(page.locator('.clue')).toHaveText(rows.find((row) => row[0] === word)!.slice(1));
      await scramble.solve({ vocabulary, input: 'pointer' });
    }
    await expect(scramble.dialog).toContainText(`You solved ${rows.length} of ${rows.length}`);
  });
}

for (const [file, rows] of Object.entries(PAIR_LISTS)) {
  test(`${file} is previewed and played as Memory`, async ({ memory, arcade }) => {
    await memory.open();
    await arcade.chooseFile(sampleList(file));
    await expect.poll(arcade.preview).toEqual(rows);
    await expect(arcade.tally).toHaveText(`${rows.length} pairs to play`);
    await arcade.inDialog('Play').click();
    await memory.play({ pairOf: pairsOf(rows) });
    expect((await memory.matched.allTextContents()).sort()).toEqual(rows.flat().sort());
  });
}

test('in really-tabs.csv either 4 answers either sum, and markup shows as typed', async ({
  memory,
  arcade,
}) => {
  await memory.open();
  await arcade.chooseFile(sampleList('really-tabs.csv'));
  await expect(arcade.tally).toHaveText('4 pairs to play');
  await arcade.inDialog('Play').click();
  await arcade.playWith({ 'No rush': true });

  const faces: string[] = [];
  for (let id = 0; id < 8; id++) faces.push(await memory.flip(id));
  expect([...faces].sort()).toEqual(['1+3', '2+2', '3×3', '4', '4', '9', '<b>x</b>', '=1+1']);
  await arcade.button('Pause').click();
  const link = await arcade.link('Share This Game');
  for (const four of [faces.indexOf('4'), faces.lastIndexOf('4')]) {
    await arcade.openAsFriend(link);
    await memory.flip(faces.indexOf('2+2'));
    await memory.flip(four);
    await expect(memory.matched).toHaveCount(2);
  }
});

test('excel-ansi.csv gives no garbled word, but a way to mend it', async ({ memory, arcade }) => {
  await memory.open();
  await arcade.chooseFile(sampleList('excel-ansi.csv'));
  await expect(arcade.dialog.getByRole('alert')).toHaveText(/not UTF-8.*CSV UTF-8.*paste/);
  await expect(arcade.listBox).toBeEmpty();
  await expect(arcade.inDialog('Play')).toBeDisabled();
});

test('one click changes the header, the column or the separator', async ({ scramble, arcade }) => {
  await scramble.open();
  await arcade.paste('Mine, Yours\ndog, perro\ncat, gato');
  await arcade.choice('Heading rows', '1').check();
  await expect.poll(arcade.preview).toEqual([
    ['dog', 'perro'],
    ['cat', 'gato'],
  ]);
  await arcade.choice('Word column', 'Yours').check();
  await expect.poll(arcade.preview).toEqual([
    ['perro', 'dog'],
    ['gato', 'cat'],
  ]);
  await arcade.choice('Clue column', 'None').check();
  await expect.poll(arcade.preview).toEqual([['perro'], ['gato']]);
  await arcade.choice('Word column', 'Every cell').check();
  await expect.poll(arcade.preview).toEqual([['dog'], ['perro'], ['cat'], ['gato']]);
  await arcade.choice('Separated by', 'Nothing').check();
  await expect.poll(arcade.preview).toContainEqual(['dog, perro']);
});

test('the list is still there tomorrow, to play, to edit and to forget', async ({
  scramble,
  arcade,
  page,
}) => {
  await page.goto('./');
  await page.getByRole('link', { name: 'Words for Scramble' }).click();
  await arcade.listBox.fill('lantern, it gives light');
  await arcade.inDialog('Play').click();
  await expect(page).toHaveURL(/#\/scramble$/);

  await page.clock.fastForward('24:00:00');
  await page.reload();
  await scramble.newGame.click();
  await expect(page.locator('.clue')).toHaveText('it gives light');
  await arcade.button('Own Words').click();
  await expect(arcade.listBox).toHaveValue('lantern, it gives light');
  await arcade.inDialog('Forget It').click();
  await arcade.inDialog('Close').click();
  await expect(page.locator('.clue')).toHaveText('it gives light');
  await scramble.newGame.click();
  await expect(arcade.billing).toHaveText('Classic rules');
});

test('Papa Parse is loaded only when a list is brought', async ({ memory, arcade, page }) => {
  const scripts: Promise<string>[] = [];
  page.on(
    'response',
    (response) => response.url().endsWith('.js') && scripts.push(response.text()),
  );
  const hasPapa = async () =>
    (await Promise.all(scripts)).some((text) => text.includes('MissingQuotes'));
  await memory.open();
  await memory.flip(0);
  expect(await hasPapa()).toBe(false);
  await arcade.paste('a,b\nc,d');
  expect(await hasPapa()).toBe(true);
});

test('a list of 300,000 words has a short preview, plays, and is kept', async ({
  scramble,
  arcade,
  page,
}) => {
  const words = Array.from({ length: 300_000 }, (_, n) => `xy${n.toString(36)}`);
  await scramble.open();
  await arcade.chooseFile(textFile(words.join('\n')));
  await expect(arcade.tally).toHaveText('300,000 words to play', { timeout: 60_000 });
  expect(await arcade.preview()).toHaveLength(100);
  await arcade.choice('Number of words', '20').check();
  await arcade.inDialog('Play').click();
  await page.reload();
  await scramble.newGame.click();
  await expect(arcade.billing).toHaveText('Own list, 20 words');
});

test('a list past a limit is refused with that limit', async ({ memory, arcade }) => {
  await memory.open();
  await arcade.chooseFile(textFile('dog,perro\n'.repeat(10_001)));
  await expect(arcade.dialog.getByRole('alert')).toContainText('more than 10,000 pairs');
  await arcade.inDialog('Close').click();
  await arcade.chooseFile(textFile('x'.repeat(20_000_001)));
  await expect(arcade.dialog.getByRole('alert')).toContainText('larger than 20 MB');
});
