import type { Listenable } from '@parlour/bus';
import type { ClassicPad, SimonEvents, SimonGame } from '@parlour/simon';
import { isStartKey, padForKey, PADS, PRESSED_MS, simonText } from '@parlour/theme';
import { create, fill, find, targetOf } from '../dom';
import { createView, type View } from '../view';

function createPad({ pad, label, key }: (typeof PADS)[number]): HTMLElement {
  const button = create('button', 'pad');
  button.dataset.pad = pad;
  button.ariaLabel = label;
  button.ariaKeyShortcuts = key;
  return button;
}

/** Draws Simon from the events of its game. */
export function createSimonView(
  bus: Listenable<SimonEvents>,
  game: Pick<SimonGame, 'start' | 'press' | 'retry'>,
): View {
  return createView(bus, ({ root, dialog, on, listen, onAction, after, show }) => {
    const board = find(root, '.pads');
    const classesOf = (pad: ClassicPad): DOMTokenList => find(board, `[data-pad=${pad}]`).classList;
    const cancelRelease: Partial<Record<ClassicPad, () => void>> = {};
    let isUnderWay = false;

    function announce(cue: string, spoken = cue): void {
      board.classList.toggle('is-your-turn', cue === simonText.turn);
      show('cue', cue);
      show('status', spoken);
    }

    function beginAttempt(): void {
      isUnderWay = true;
      dialog.close();
      root.classList.remove('is-mistake');
      announce(simonText.watch);
      board.focus();
    }

    fill(board, [find(board, '.hub'), ...PADS.map(createPad)]);

    on('simon:started', () => {
      show('level', simonText.level(1));
      show('start', 'New Game');
      beginAttempt();
    });

    on('simon:roundStarted', ({ level }) => {
      show('level', simonText.level(level));
      announce(simonText.watch, `${simonText.level(level)}.`);
    });

    on('simon:padLit', ({ pad }) => {
      classesOf(pad).add('is-lit');
      find(root, '[role=status]').append(` ${pad}`);
    });

    // Emptied, since a live region is silent when its text stays the same, as for one pad twice.
    on('simon:padDimmed', ({ pad }) => {
      classesOf(pad).remove('is-lit');
      show('status', '');
    });

    on('simon:padPressed', ({ pad }) => {
      cancelRelease[pad]?.();
      classesOf(pad).add('pressed');
      cancelRelease[pad] = after(PRESSED_MS, () => classesOf(pad).remove('pressed'));
    });

    on('simon:turnStarted', () => announce(simonText.turn));
    on('simon:roundCompleted', () => announce(simonText.completed));

    on('simon:ended', ({ level, expected, retriesLeft }) => {
      isUnderWay = false;
      announce(simonText.over);
      show('summary', simonText.summary(level, expected));
      root.classList.add('is-mistake');
      find(root, '[data-action=retry]').hidden = retriesLeft === 0;
      dialog.showModal();
    });

    listen(board, 'click', (event) => {
      const name = targetOf(event, '.pad')?.dataset.pad;
      const picked = PADS.find(({ pad }) => pad === name);
      if (picked) game.press(picked.pad);
    });

    listen(document, 'keydown', (event) => {
      const pad = padForKey(event);
      if (isUnderWay && pad) {
        game.press(pad);
      } else if (!isUnderWay && !dialog.open && isStartKey(event)) {
        event.preventDefault();
        game.start();
      }
    });

    listen(dialog, 'close', () => board.focus());
    onAction('start', () => game.start());
    onAction('retry', () => {
      game.retry();
      beginAttempt();
    });
  });
}
