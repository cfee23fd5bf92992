// Intl.Collator is no use here: it varies between runtimes, and no strength of it keeps schön
// from schon while joining ß with SS.

/** Spaces, punctuation, and the letter-like signs that people type for an apostrophe. */
export const SEPARATORS = /[\s\p{P}`´ʻʼ]+/gu;

/** Marks that take no room, and the Arabic tatweel, which only stretches a word. */
const INVISIBLE = /[\p{DI}\p{Cc}\u0640]/gu;

const PLAIN = /^[a-z]*$/;

/** Lower case that never depends on the host's locale. */
export function lowerCase(text: string, locale: string): string {
  return /^(tr|az)\b/i.test(locale) ? text.toLocaleLowerCase('tr') : text.toLowerCase();
}

/** Reduces text to what judging looks at: no case, width, form, spaces or punctuation. */
export function fold(text: string, locale: string, ignoreAccents = false): string {
  if (PLAIN.test(text)) return text;
  // Separators go before NFKC, which would turn ´ into an accent, and again after, as it makes some.
  const bare = text.replace(SEPARATORS, '').replace(INVISIBLE, '').normalize('NFKC');
  const lower = lowerCase(bare, locale).replace(SEPARATORS, '');
  const folded = lower.replaceAll('ς', 'σ').replaceAll('ß', 'ss');
  if (!ignoreAccents) return folded.normalize();
  return folded
    .normalize('NFD')
    .replace(/(n\u0303)|([\p{sc=Latn}\p{sc=Grek}])\p{M}+/gu, '$1$2')
    .normalize();
}

/** The same for any two folded words that use the same letters. */
export function lettersOf(folded: string): string {
  return (folded.match(/.\p{M}*/gsu) ?? []).sort().join('');
}
