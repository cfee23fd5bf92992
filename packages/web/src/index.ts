export { autosave } from './autosave';
export type { AutosaveError, AutosaveOptions, SaveStorage } from './autosave';
export { pauseWhenHidden } from './pause-when-hidden';
export { playTones } from './play-tones';
export type { ToneOptions } from './play-tones';
