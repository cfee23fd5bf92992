import {
  createRandom,
  draw,
  optionError,
  readList,
  readWhole,
  type Unchecked,
} from '@parlour/core';
import { readOptions, type Config } from './options';
import type { DeckEntry } from './types';

/** The rules, with the deck cut down to the pairs that were drawn. */
export interface Deal extends Config {
  /** For each position, twice the index of its pair in `deck`, plus its side. */
  readonly layout: readonly number[];
}

/** Draws the pairs, and shuffles their cards. */
export function deal(config: Config, seed: string): Deal {
  const { deck, pairCount } = config;
  const random = createRandom(seed);
  const layout: number[] = [];
  for (let card = 0; card < 2 * pairCount; card++) layout.push(card);
  return {
    ...config,
    deck: pairCount < deck.length ? draw(deck, pairCount, random) : deck,
    layout: random.shuffle(layout),
  };
}

/** Checks a saved deal: valid rules, and each card of each pair exactly once. */
export function readDeal({ layout: given, ...options }: Unchecked): Deal {
  const config = readOptions(options);
  const size = 2 * config.deck.length;
  const layout = readList('layout', given, size, size).map((card) =>
    readWhole('A card of layout', card, 0, size - 1),
  );
  if (new Set(layout).size < size) throw optionError('layout', given, 'free of repeats');
  return { ...config, pairCount: config.deck.length, layout };
}

const pairAt = ({ deck, layout }: Deal, id: number): DeckEntry =>
  deck[(layout[id] as number) >> 1] as DeckEntry;

/** Which face of an unlike pair lies at a position; `null` for a like pair. */
export function sideAt(deal: Deal, id: number): 0 | 1 | null {
  return typeof pairAt(deal, id) === 'string' ? null : (((deal.layout[id] as number) & 1) as 0 | 1);
}

/** The face that lies at a position. */
export function symbolAt(deal: Deal, id: number): string {
  const pair = pairAt(deal, id);
  return typeof pair === 'string' ? pair : pair[(deal.layout[id] as number) & 1 ? 1 : 0];
}
