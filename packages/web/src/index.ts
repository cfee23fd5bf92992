export { autosave } from './autosave';
export { pauseWhenHidden } from './pause-when-hidden';
export { playTones } from './play-tones';
export type { AutosaveError, AutosaveOptions, SaveStorage, ToneOptions } from './types';
