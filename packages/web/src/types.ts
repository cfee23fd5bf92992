/** The part of Web Storage that `autosave` needs. */
export interface SaveStorage {
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
}

/** What `autosave` reports. `cause` holds the underlying error. */
export interface AutosaveError extends Error {
  readonly code: 'storage-failed' | 'unreadable-save';
}

/** Where and what `autosave` stores. */
export interface AutosaveOptions {
  /** The storage key; one for each game that can be in progress. */
  readonly key: string;
  /** Restore only a save of this seed. Default: any seed. */
  readonly seed?: string | undefined;
  /** Default: `localStorage`. */
  readonly storage?: SaveStorage | undefined;
  /** Hears of failing storage and unreadable saves. Default: `console.error`. */
  readonly onError?: ((error: AutosaveError) => void) | undefined;
}

/** How `playTones` sounds. */
export interface ToneOptions<Pad extends string = string> {
  /** Hertz by pad. Default: green 415, red 310, yellow 252, blue 209; other pads share an octave. */
  readonly frequencies?: Readonly<Partial<Record<Pad, number>>> | undefined;
  /** From 0 to 1. Default: 0.2. */
  readonly volume?: number | undefined;
}
