import type { Listenable } from '@parlour/bus';
import { ignoreStrayEnter } from '@parlour/theme';
import { find } from './dom';

/** A game's view. Mount it before the game starts, since it learns only from events. */
export interface View {
  /** Takes over the game's markup inside `root`. */
  mount(root: HTMLElement): void;
  /** Detaches every listener and timer. */
  unmount(): void;
}

/** What a mounted view works with. Whatever it attaches through this ends at `unmount`. */
export interface Stage<Events> {
  readonly root: HTMLElement;
  readonly dialog: HTMLDialogElement;
  /** Listens to the bus. */
  on<Name extends keyof Events>(name: Name, listener: (payload: Events[Name]) => void): void;
  /** Listens to the DOM. */
  listen<Type extends keyof HTMLElementEventMap>(
    target: EventTarget,
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ): void;
  /** Listens for a click on any button with this `data-action`. */
  onAction(action: string, listener: () => void): void;
  /** Calls back later, and returns a function that cancels the call. */
  after(ms: number, callback: () => void): () => void;
  /** Sets the text of the element with this `data-text`. */
  show(name: string, text: string | number): void;
}

/** Makes a view out of a function that wires a stage. */
export function createView<Events>(
  bus: Listenable<Events>,
  wire: (stage: Stage<Events>) => void,
): View {
  let mounting: AbortController | undefined;
  const timers = new Set<number>();

  function unmount(): void {
    mounting?.abort();
    timers.forEach((timer) => clearTimeout(timer));
    timers.clear();
  }

  function mount(root: HTMLElement): void {
    unmount();
    mounting = new AbortController();
    const { signal } = mounting;
    const stage: Stage<Events> = {
      root,
      dialog: find(root, 'dialog'),
      on: (name, listener) => bus.on(name, listener, { signal }),
      listen: (target, type, listener) =>
        target.addEventListener(type, listener as EventListener, { signal }),
      onAction(action, listener) {
        for (const button of root.querySelectorAll(`[data-action=${action}]`)) {
          stage.listen(button, 'click', listener);
        }
      },
      after(ms, callback) {
        const timer = window.setTimeout(() => {
          timers.delete(timer);
          callback();
        }, ms);
        timers.add(timer);
        return () => {
          timers.delete(timer);
          clearTimeout(timer);
        };
      },
      show(name, text) {
        find(root, `[data-text=${name}]`).textContent = String(text);
      },
    };
    stage.listen(root, 'keydown', ignoreStrayEnter);
    wire(stage);
  }

  return Object.freeze({ mount, unmount });
}
