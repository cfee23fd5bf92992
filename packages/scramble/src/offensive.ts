const OFFENSIVE = /fu[ck]|sh[i]t|cunt|ass|arse|cock|dick|cum|fag|nig|rape|sex|tit|nazi|kkk/;

/** Whether lower-case text holds an English obscenity or slur. */
export function isOffensive(text: string): boolean {
  return OFFENSIVE.test(text);
}
