import { checkOption, readRecord, rejectUnknown, type Unsubscribe } from '@parlour/core';
import type { SimonGame } from '@parlour/simon';
import { createSpeaker } from './speaker';
import type { ToneOptions } from './types';

const CLASSIC_HERTZ = { green: 415, red: 310, yellow: 252, blue: 209 };
// Clear of the four colours, so that a game may mix them with pads of its own.
const OWN_PADS_FROM_HERTZ = 523;
const PRESS_MS = 200;
const BUZZ_HERTZ = 70;
const BUZZ_MS = 700;

function readTones(options: ToneOptions): { volume: number; hertzByPad: Map<string, number> } {
  const { frequencies = {}, volume = 0.2 } = options;
  rejectUnknown({ ...options }, { frequencies, volume }, []);
  const isVolume = Number.isFinite(volume) && volume >= 0 && volume <= 1;
  checkOption(isVolume, 'volume', volume, 'a number from 0 to 1');
  readRecord('frequencies', frequencies);
  const hertzByPad = new Map(Object.entries(CLASSIC_HERTZ));
  for (const [pad, hertz] of Object.entries(frequencies)) {
    if (hertz === undefined) continue;
    checkOption(Number.isFinite(hertz) && hertz > 0, `frequencies.${pad}`, hertz, 'hertz above 0');
    hertzByPad.set(pad, hertz);
  }
  return { volume, hertzByPad };
}

/**
 * Sounds a tone for each pad shown or pressed, and a buzz for a mistake or a time-out. Returns a
 * function that silences and detaches it.
 */
export function playTones<Pad extends string>(
  simon: SimonGame<Pad>,
  options: ToneOptions<NoInfer<Pad>> = {},
): Unsubscribe {
  const { volume, hertzByPad } = readTones(options);
  if (typeof document === 'undefined') return () => {};

  const speaker = createSpeaker(volume);

  function sound(pad: Pad, durationMs: number): void {
    // Read each time: a restored game brings its own pads.
    const { pads } = simon.getSnapshot();
    const hertz =
      hertzByPad.get(pad) ?? OWN_PADS_FROM_HERTZ * 2 ** (pads.indexOf(pad) / pads.length);
    speaker.play('triangle', hertz, durationMs);
  }

  const undo = [
    simon.on('simon:started', speaker.release),
    simon.on('simon:padLit', ({ pad, durationMs }) => sound(pad, durationMs)),
    simon.on('simon:padDimmed', speaker.release),
    simon.on('simon:padPressed', ({ pad, isCorrect }) => {
      if (isCorrect) sound(pad, PRESS_MS);
    }),
    simon.on('simon:ended', ({ status }) => {
      if (status === 'lost') speaker.play('sawtooth', BUZZ_HERTZ, BUZZ_MS);
    }),
    speaker.close,
  ];
  return () => undo.forEach((step) => step());
}
