import type { Listenable } from '@parlour/bus';
import type { ScrambleEvents, ScrambleGame } from '@parlour/scramble';
import { scrambleText, tilesLabel } from '@parlour/theme';
import { create, fill, find } from '../dom';
import { createView, type View } from '../view';

/** Draws Word Scramble from the events of a scramble game. */
export function createScrambleView(
  bus: Listenable<ScrambleEvents>,
  game: Pick<ScrambleGame, 'start' | 'guess' | 'pass'>,
): View {
  return createView(bus, ({ root, dialog, on, listen, onAction, show }) => {
    const rack = find(root, '.tiles');
    const feedback = find(root, '.feedback');
    const textBox = find<HTMLInputElement>(root, '.input');
    const passButton = find<HTMLButtonElement>(root, '[data-action=pass]');
    let rules: ScrambleEvents['scramble:started'];

    function answer(text: string, result?: 'correct' | 'incorrect' | 'passed'): void {
      if (result) feedback.dataset.result = result;
      else delete feedback.dataset.result;
      feedback.textContent = text;
      show('status', text);
    }

    function showPasses(passesLeft: number | null): void {
      show('passes', passesLeft ?? '∞');
      passButton.disabled = passesLeft === 0;
    }

    function readyTextBox(): void {
      textBox.value = '';
      textBox.focus();
    }

    on('scramble:started', (started) => {
      rules = started;
      dialog.close();
      // After a click in the dialog, Chromium hands back the focus without the caret.
      textBox.blur();
      show('points', 0);
      show('strikes', `0/${rules.maxStrikes}`);
      showPasses(rules.passesLeft);
      answer(scrambleText.prompt);
      readyTextBox();
    });

    on('scramble:wordPresented', ({ tiles, wordNumber }) => {
      fill(
        rack,
        tiles.map((tile) => create('span', 'tile', tile)),
      );
      rack.ariaLabel = tilesLabel(tiles);
      rack.style.setProperty('--length', String(tiles.length));
      show('word', `${wordNumber}/${rules.totalWords}`);
      show('status', `${feedback.textContent} ${scrambleText.presented(wordNumber, tiles)}`);
    });

    on('scramble:guessCorrect', ({ word, points }) => {
      show('points', points);
      answer(scrambleText.correct(word), 'correct');
    });

    on('scramble:guessIncorrect', ({ strikes }) => {
      show('strikes', `${strikes}/${rules.maxStrikes}`);
      answer(scrambleText.incorrect(strikes), 'incorrect');
    });

    on('scramble:wordPassed', ({ word, passesLeft }) => {
      showPasses(passesLeft);
      answer(scrambleText.passed(word), 'passed');
    });

    on('scramble:ended', ({ status, points, word }) => {
      show('title', scrambleText.title(status));
      show('summary', scrambleText.summary(points, rules.totalWords, word));
      passButton.disabled = true;
      dialog.showModal();
    });

    // The text box is readied first, since the move may end the game and open the dialog.
    listen(find(root, 'form'), 'submit', (event) => {
      event.preventDefault();
      const text = textBox.value;
      readyTextBox();
      game.guess(text);
    });
    onAction('pass', () => {
      readyTextBox();
      game.pass();
    });
    onAction('start', () => game.start());
  });
}
