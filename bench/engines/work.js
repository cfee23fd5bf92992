import { createManualClock } from '@parlour/core';
import { createMemoryGame } from '@parlour/memory';
import { classicSaves, playScript } from './scripts.js';

const outcome = ({ status, moves, matchedCount, elapsedSeconds, cards }) =>
  (status === 'won' ? 1e6 : 0) + moves * 1e3 + matchedCount + elapsedSeconds + cards.length;

/** A batch is `games` whole games, each created, played and read through a subscriber. */
export async function prepare(contender, games) {
  const saves = classicSaves(games);
  if (contender === 'verify') {
    const judge = createMemoryGame();
    return () =>
      saves.reduce(
        (sum, saved) => sum + outcome(judge.verify(saved, { seed: saved.seed }).snapshot),
        0,
      );
  }

  const { startGame } = await import(`./${contender}.js`);
  return () => {
    let checksum = 0;
    for (const { seed, moves } of saves) {
      const clock = createManualClock();
      let latest;
      let seen = 0;
      const flipCard = startGame(seed, clock, (snapshot) => {
        latest = snapshot;
        seen = outcome(snapshot);
      });
      playScript(moves, clock, (id) => {
        flipCard(id);
        if (!latest.cards[id].isFlipped) throw new Error(`${contender} refused a legal flip`);
      });
      checksum += seen + clock.pendingTimers();
    }
    return checksum;
  };
}
