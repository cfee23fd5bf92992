import type { EmitterOptions, EventEmitter, ListenOptions, Unsubscribe } from './types';

// Payload types are checked at the public interface; inside, every listener looks alike.
type Callback = (...args: never[]) => unknown;
type Call = (...args: unknown[]) => Partial<PromiseLike<unknown>> | undefined;

/** One name's subscriptions, oldest first, doubly linked so that any leaves in constant time. */
interface Channel {
  name: PropertyKey;
  first: Subscription | undefined;
  last: Subscription | undefined;
  count: number;
}

interface Subscription {
  /** Cleared on removal. `next` is kept, since an emit may be standing on this link. */
  listener: Callback | undefined;
  next: Subscription | undefined;
  previous: Subscription | undefined;
  /** Rises with each subscription, so that an emit can skip those made after it began. */
  order: number;
  isOnce: boolean;
  channel: Channel;
  signal: AbortSignal | undefined;
  unsubscribe: Unsubscribe;
}

/** The channel of `onAny`, which no caller can name. */
const ANY = Symbol();

/** Creates a typed event bus. `Events` maps each name to its payload, `void` for none. */
export function createEventEmitter<Events = Record<string | symbol, unknown>>({
  onError = console.error,
}: EmitterOptions = {}): EventEmitter<Events> {
  const channels = new Map<PropertyKey, Channel>();
  let anyChannel: Channel | undefined;
  let newest = 0;

  function subscribe(
    name: PropertyKey,
    listener: Callback,
    options: ListenOptions | undefined,
    isOnce: boolean,
  ): Unsubscribe {
    if (typeof listener !== 'function') throw new TypeError('The listener must be a function');
    let subscription: Subscription | undefined;
    const unsubscribe = (): void => {
      if (subscription) remove(subscription);
      // A caller who keeps this function must not keep the list alive through it.
      subscription = undefined;
    };
    const signal = options?.signal;
    if (signal?.aborted) return unsubscribe;
    signal?.addEventListener('abort', unsubscribe);

    let channel = channels.get(name);
    if (!channel) {
      channels.set(name, (channel = { name, first: undefined, last: undefined, count: 0 }));
      anyChannel = channels.get(ANY);
    }
    const previous = channel.last;
    const order = ++newest;
    subscription = {
      listener,
      next: undefined,
      previous,
      order,
      isOnce,
      channel,
      signal,
      unsubscribe,
    };
    if (previous) previous.next = subscription;
    else channel.first = subscription;
    channel.last = subscription;
    channel.count++;
    return unsubscribe;
  }

  function remove(subscription: Subscription): void {
    const { channel, previous, next } = subscription;
    subscription.listener = undefined;
    subscription.signal?.removeEventListener('abort', subscription.unsubscribe);
    if (previous) previous.next = next;
    else channel.first = next;
    if (next) next.previous = previous;
    else channel.last = previous;
    if (!--channel.count) {
      channels.delete(channel.name);
      anyChannel = channels.get(ANY);
    }
  }

  function report(name: PropertyKey, error: unknown): void {
    try {
      onError(error, name);
    } catch (handlerError) {
      console.error(handlerError);
    }
  }

  function deliver(channel: Channel, limit: number, name: PropertyKey, payload: unknown): void {
    for (let link = channel.first; link && link.order <= limit; link = link.next) {
      const listener = link.listener as Call | undefined;
      if (!listener) continue;
      if (link.isOnce) link.unsubscribe();
      try {
        const result = channel.name === ANY ? listener(name, payload) : listener(payload);
        if (typeof result?.then === 'function') result.then(undefined, report.bind(null, name));
      } catch (error) {
        report(name, error);
      }
    }
  }

  return Object.freeze<EventEmitter<Events>>({
    on: (name, listener, options) => subscribe(name, listener, options, false),
    once: (name, listener, options) => subscribe(name, listener, options, true),
    onAny: (listener, options) => subscribe(ANY, listener, options, false),
    off(name, listener) {
      let link = channels.get(name)?.last;
      while (link && link.listener !== listener) link = link.previous;
      link?.unsubscribe();
    },
    emit(name: PropertyKey, payload?: unknown) {
      const limit = newest;
      const channel = channels.get(name);
      if (channel) deliver(channel, limit, name, payload);
      if (anyChannel) deliver(anyChannel, limit, name, payload);
    },
    listenerCount: (name) => channels.get(name)?.count ?? 0,
    clear() {
      for (const channel of channels.values()) while (channel.first) channel.first.unsubscribe();
    },
  });
}
