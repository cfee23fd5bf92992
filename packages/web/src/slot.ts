import type { Game, SavedGame } from '@parlour/core';
import type { AutosaveError, SaveStorage } from './types';

/** One game's dealings with one storage key, which other tabs may share. */
export interface Slot {
  /** Restores the stored game if `seed` allows. */
  load(storage: SaveStorage, seed: string | undefined, report: Report): void;
  /** Stores `saved`, unless that would lose something that must be kept. */
  store(storage: SaveStorage, saved: SavedGame, hasMoved: boolean, report: Report): void;
}

/** Passes a fault on to the app. */
export type Report = (code: AutosaveError['code'], message: string, cause: unknown) => void;

const UNREADABLE_CODES = ['malformed', 'unsupported-version', 'wrong-game'];

function parse(text: string | null): Partial<SavedGame> {
  try {
    return { ...JSON.parse(text ?? '{}') };
  } catch {
    return {};
  }
}

const withoutTime = (saved: Partial<SavedGame>): string =>
  JSON.stringify({ ...saved, elapsedMs: 0 });

/** Creates a slot. Its methods throw whatever the storage throws. */
export function createSlot(game: Pick<Game, 'restore' | 'verify'>, key: string): Slot {
  /** The text that this game last read or wrote. Any other text is another tab's. */
  let known: string | null = null;
  let unreadable: string | null = null;

  /** Hands a text to `take`, and keeps it aside if either finds it unreadable. */
  function read(storage: SaveStorage, text: string, report: Report, take = check): void {
    if (text !== unreadable) {
      try {
        return take(JSON.parse(text));
      } catch (cause) {
        unreadable = text;
        report('unreadable-save', `The save under "${key}" cannot be read.`, cause);
      }
    }
    storage.setItem(`${key}:unreadable`, text);
  }

  /** Only `verify` looks at a save without restoring it. Its other verdicts do not matter here. */
  function check(saved: SavedGame): void {
    const verdict = game.verify(saved, { seed: '' });
    if (verdict.ok || !UNREADABLE_CODES.includes(verdict.code)) return;
    throw Object.assign(new Error(verdict.message), { code: verdict.code });
  }

  /** Whether another tab's text holds nothing that `text` would lose. */
  function isDispensable(stored: string, text: string): boolean {
    const theirs = parse(stored);
    if (theirs.moves?.length === 0) return true;
    return text !== known && withoutTime(theirs) === withoutTime(parse(known));
  }

  return {
    load(storage, seed, report) {
      known = storage.getItem(key) ?? null;
      if (known === null) return;
      read(storage, known, report, (saved) => {
        if (seed === undefined || saved?.seed === seed) game.restore(saved);
        else check(saved);
      });
    },
    store(storage, saved, hasMoved, report) {
      const text = JSON.stringify(saved);
      const stored = storage.getItem(key) ?? null;
      if (stored !== text) {
        if (stored !== null && (stored !== known || stored === unreadable)) {
          if (stored !== known && !hasMoved && !isDispensable(stored, text)) return;
          read(storage, stored, report);
        }
        storage.setItem(key, text);
      }
      known = text;
    },
  };
}
