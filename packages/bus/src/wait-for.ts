import type { Listenable, ListenOptions } from './types';

/** Resolves with the next payload of `name`. An abort rejects with the signal's reason. */
export function waitFor<Events, Name extends keyof Events>(
  source: Listenable<Events>,
  name: Name,
  { signal }: ListenOptions = {},
): Promise<Events[Name]> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const abort = (): void => reject(signal?.reason);
    const finish = (payload: Events[Name]): void => {
      signal?.removeEventListener('abort', abort);
      resolve(payload);
    };
    source.once(name, finish, { signal });
    signal?.addEventListener('abort', abort, { once: true });
  });
}
