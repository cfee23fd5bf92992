import type {
  EmitterOptions,
  ErrorHandler,
  EventEmitter,
  ListenOptions,
  Unsubscribe,
} from './types';

// Payload types are checked at the public interface; inside, every listener looks alike.
type Callback = (...args: never[]) => unknown;
type Call = (...args: unknown[]) => Partial<PromiseLike<unknown>> | undefined;

/**
 * One subscription. Those of a name form a ring, oldest first, around a head that has no listener,
 * so that any of them leaves in constant time.
 */
interface Link {
  /** Cleared on removal. `next` is kept, since an emit may be standing on this link. */
  listener: Callback | undefined;
  next: Link;
  prev: Link;
  /** Rises with each subscription, so that an emit can skip those made after it began. */
  id: number;
  once: boolean | undefined;
  remove: Unsubscribe;
}

function createRing(): Link {
  const head = {} as Link;
  return (head.next = head.prev = head);
}

function report(onError: ErrorHandler, name: PropertyKey, error: unknown): void {
  try {
    onError(error, name);
  } catch (handlerError) {
    console.error(handlerError);
  }
}

/** Creates a typed event bus. `Events` maps each name to its payload, `void` for none. */
export function createEventEmitter<Events = Record<string | symbol, unknown>>({
  onError = console.error,
}: EmitterOptions = {}): EventEmitter<Events> {
  // Quicker to look up in than a Map, and with no inherited names.
  const rings: Record<PropertyKey, Link> = Object.create(null);
  const anyRing = createRing();
  let newest = 0;

  /** Subscribes to `name`, or to every event if that is `null`. */
  function subscribe(
    name: PropertyKey | null,
    listener: Callback,
    options?: ListenOptions,
    once?: boolean,
  ): Unsubscribe {
    if (typeof listener !== 'function') throw new TypeError('The listener must be a function');
    let signal = options?.signal;
    let link: Link | undefined;

    function remove(): void {
      if (!link) return;
      const { prev, next } = link;
      prev.next = next;
      next.prev = prev;
      if (prev === next && name !== null) delete rings[name];
      signal?.removeEventListener('abort', remove);
      // A caller who keeps this function must keep nothing else alive through it.
      link = signal = link.listener = undefined;
    }

    if (!signal?.aborted) {
      signal?.addEventListener('abort', remove);
      const next = name === null ? anyRing : (rings[name] ??= createRing());
      const { prev } = next;
      link = prev.next = next.prev = { listener, next, prev, id: ++newest, once, remove };
    }
    return remove;
  }

  // Each comparison here is spelled out, since testing an object's truth is measurably slower.
  function deliver(
    head: Link,
    limit: number,
    name: PropertyKey,
    payload: unknown,
    isAny: boolean,
  ): void {
    for (let link = head.next; link !== head && link.id <= limit; link = link.next) {
      const listener = link.listener as Call | undefined;
      if (listener === undefined) continue;
      if (link.once === true) link.remove();
      try {
        const result = isAny ? listener(name, payload) : listener(payload);
        if (typeof result?.then === 'function')
          result.then(undefined, report.bind(null, onError, name));
      } catch (error) {
        report(onError, name, error);
      }
    }
  }

  return Object.freeze<EventEmitter<Events>>({
    on: (name, listener, options) => subscribe(name, listener, options),
    once: (name, listener, options) => subscribe(name, listener, options, true),
    onAny: (listener, options) => subscribe(null, listener, options),
    off(name, listener) {
      for (let link = rings[name]?.prev; link?.listener; link = link.prev) {
        if (link.listener === listener) return link.remove();
      }
    },
    emit(name: PropertyKey, payload?: unknown) {
      const limit = newest;
      const head = rings[name];
      if (head !== undefined) deliver(head, limit, name, payload, false);
      if (anyRing.next !== anyRing) deliver(anyRing, limit, name, payload, true);
    },
    listenerCount(name) {
      let count = 0;
      for (let link = rings[name]?.next; link?.listener; link = link.next) count++;
      return count;
    },
    clear() {
      for (const head of [anyRing, ...Reflect.ownKeys(rings).map((name) => rings[name] as Link)]) {
        while (head.next !== head) head.next.remove();
      }
    },
  });
}
