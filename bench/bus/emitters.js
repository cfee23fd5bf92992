// Each emitter behind one shape, called as its own docs call it: `on` returns an unsubscribe.

const onOff = (emitter) => ({
  emitter,
  on(name, listener) {
    emitter.on(name, listener);
    return () => emitter.off(name, listener);
  },
});

const returnsUnsubscribe = (emitter) => ({
  emitter,
  on: (name, listener) => emitter.on(name, listener),
});

function uncapped(emitter) {
  emitter.setMaxListeners(0);
  return onOff(emitter);
}

export const EMITTERS = {
  Parlour: async () => returnsUnsubscribe((await import('@parlour/bus')).createEventEmitter()),
  mitt: async () => onOff((await import('mitt')).default()),
  eventemitter3: async () => onOff(new (await import('eventemitter3')).EventEmitter()),
  'node:events': async () => uncapped(new (await import('node:events')).EventEmitter()),
  nanoevents: async () => returnsUnsubscribe((await import('nanoevents')).createNanoEvents()),
  async tseep() {
    const emitter = new (await import('tseep')).EventEmitter();
    emitter.setMaxListeners(Infinity);
    return onOff(emitter);
  },
  emittery: async () => returnsUnsubscribe(new (await import('emittery')).default()),
  '@metamask/safe-event-emitter': async () =>
    uncapped(new (await import('@metamask/safe-event-emitter')).default()),
  async EventTarget() {
    const target = new EventTarget();
    (await import('node:events')).setMaxListeners(0, target);
    return {
      emitter: { emit: (name, detail) => target.dispatchEvent(new CustomEvent(name, { detail })) },
      on(name, listener) {
        const handle = (event) => listener(event.detail);
        target.addEventListener(name, handle);
        return () => target.removeEventListener(name, handle);
      },
    };
  },
};
