import type { Unsubscribe } from '@parlour/core';
import type { SimonGame } from '@parlour/simon';
import { createSpeaker } from './speaker';

/** How `playTones` sounds. */
export interface ToneOptions<Pad extends string = string> {
  /** Hertz by pad. Default: green 415, red 310, yellow 252, blue 209; other pads share an octave. */
  readonly frequencies?: Readonly<Partial<Record<Pad, number>>> | undefined;
  /** From 0 to 1. Default: 0.2. */
  readonly volume?: number | undefined;
}

const CLASSIC_HERTZ = { green: 415, red: 310, yellow: 252, blue: 209 };
// Clear of the four colours, so that a game may mix them with pads of its own.
const OWN_PADS_FROM_HERTZ = 523;
const PRESS_MS = 200;
const BUZZ_HERTZ = 70;
const BUZZ_MS = 700;

function refuse(option: string, value: unknown, allowed: string): never {
  const message = `${option} must be ${allowed}, not ${String(value)}.`;
  throw Object.assign(new Error(message), { code: 'invalid-option' });
}

/**
 * Sounds a tone for each pad shown or pressed, and a buzz for a mistake or a time-out. Returns a
 * function that silences and detaches it.
 */
export function playTones<Pad extends string>(
  simon: SimonGame<Pad>,
  { frequencies, volume = 0.2 }: ToneOptions<NoInfer<Pad>> = {},
): Unsubscribe {
  if (!Number.isFinite(volume) || volume < 0 || volume > 1) refuse('volume', volume, 'from 0 to 1');
  const hertzByPad = new Map<string, number>(Object.entries(CLASSIC_HERTZ));
  for (const [pad, hertz] of Object.entries<number | undefined>(frequencies ?? {})) {
    if (hertz === undefined) continue;
    if (!Number.isFinite(hertz) || hertz <= 0) refuse(`frequencies.${pad}`, hertz, 'above 0');
    hertzByPad.set(pad, hertz);
  }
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
