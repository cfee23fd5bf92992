import {
  createEventEmitter,
  type EventEmitter,
  type Listener,
  type Unsubscribe,
} from '@parlour/bus';
import type { Emit } from './rules';
import type { HostOptions } from './types';

/** A game's listeners and subscribers, and the events that wait to reach them. */
export interface Audience<Snapshot, Events> {
  /** Holds an event back until `publish`. Absent until somebody listens. */
  emit: Emit<Events>;
  /** The game's own bus, made on first use. */
  events(): EventEmitter<Events>;
  subscribe(subscriber: Listener<Snapshot>): Unsubscribe;
  /** Gives a new subscriber its first snapshot. */
  greet(subscriber: Listener<Snapshot>): void;
  /** Delivers the held events, and then a snapshot. */
  publish(): void;
}

/** Creates an audience that costs nothing for the half of it that nobody uses. */
export function createAudience<Snapshot, Events>(
  { bus, onError }: HostOptions<Events>,
  getSnapshot: () => Snapshot,
): Audience<Snapshot, Events> {
  const held: [keyof Events, Events[keyof Events]][] = [];
  let events: EventEmitter<Events> | undefined;
  let snapshots: EventEmitter<{ subscribe: Snapshot; snapshot: Snapshot }> | undefined;

  const audience: Audience<Snapshot, Events> = {
    emit: undefined,
    events() {
      audience.emit ??= (name, payload) => held.push([name, payload]);
      return (events ??= createEventEmitter({ onError }));
    },
    subscribe: (subscriber) =>
      (snapshots ??= createEventEmitter({ onError })).on('snapshot', subscriber),
    greet(subscriber) {
      // Through the bus, so that an error goes where a later one would.
      snapshots?.once('subscribe', subscriber);
      snapshots?.emit('subscribe', getSnapshot());
    },
    publish() {
      for (let event; (event = held.shift());) events?.emit(event[0], event[1]);
      if (snapshots?.listenerCount('snapshot')) snapshots.emit('snapshot', getSnapshot());
    },
  };
  // As a listener, so that another library's emitter that throws cannot break the game.
  if (bus) audience.events().onAny((name, payload) => bus.emit(name, payload));
  return audience;
}
