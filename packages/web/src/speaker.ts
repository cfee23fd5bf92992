/** One voice on Web Audio: a new note releases the one before. */
export interface Speaker {
  play(wave: OscillatorType, hertz: number, durationMs: number): void;
  release(): void;
  close(): void;
}

// A gain that jumps is heard as a click, so each change glides with this time constant.
const GLIDE_SECONDS = 0.008;
// After this long a glide is within a 20,000th of its target.
const TAIL_SECONDS = 10 * GLIDE_SECONDS;

// A mouse activates a page on the way down, a finger on the way up, a screen reader by a click.
const GESTURES = ['pointerdown', 'pointerup', 'click', 'keydown'];

/** Audio about to be closed. A speaker that follows at once, as for a new game, takes it over. */
const retiring = /* @__PURE__ */ new Set<AudioContext>();

function openAudio(): AudioContext | undefined {
  const [spare] = retiring;
  if (spare && retiring.delete(spare)) return spare;
  try {
    return new AudioContext();
  } catch {
    // No Web Audio, or no device for it: the game plays on in silence.
    return undefined;
  }
}

/** Creates a speaker that stays silent until the user has touched the page. */
export function createSpeaker(volume: number): Speaker {
  const listening = new AbortController();
  // Opening takes tens of milliseconds, which the first click should not have to wait for.
  let context = openAudio();
  let isAwake = false;
  let note: { oscillator: OscillatorNode; gain: AudioParam; endsAt: number } | undefined;

  function wake(): void {
    if (navigator.userActivation?.hasBeenActive === false) return;
    isAwake = true;
    if (context?.state !== 'running') context?.resume().catch(() => {});
  }

  function releaseAt(time: number): void {
    if (!note || time >= note.endsAt) return;
    note.endsAt = time;
    note.gain.setTargetAtTime(0, time, GLIDE_SECONDS);
    note.oscillator.stop(time + TAIL_SECONDS);
  }

  const release = (): void => releaseAt(context?.currentTime ?? 0);

  function play(wave: OscillatorType, hertz: number, durationMs: number): void {
    // The gesture may have come before this speaker existed.
    if (navigator.userActivation?.hasBeenActive) wake();
    if (!context || !isAwake) return;
    release();
    const now = context.currentTime;
    const oscillator = context.createOscillator();
    const amplifier = context.createGain();
    oscillator.type = wave;
    oscillator.frequency.value = hertz;
    amplifier.gain.value = 0;
    amplifier.gain.setTargetAtTime(volume, now, GLIDE_SECONDS);
    oscillator.connect(amplifier).connect(context.destination);
    oscillator.start(now);
    note = { oscillator, gain: amplifier.gain, endsAt: Infinity };
    releaseAt(now + durationMs / 1000);
  }

  function close(): void {
    listening.abort();
    const closing = context;
    if (!closing) return;
    release();
    context = undefined;
    retiring.add(closing);
    const finish = (): void => {
      if (retiring.delete(closing)) closing.close().catch(() => {});
    };
    if (note && closing.state === 'running' && closing.currentTime < note.endsAt + TAIL_SECONDS) {
      note.oscillator.onended = finish;
    } else {
      queueMicrotask(finish);
    }
  }

  for (const gesture of GESTURES) {
    document.addEventListener(gesture, wake, { capture: true, signal: listening.signal });
  }
  return { play, release, close };
}
