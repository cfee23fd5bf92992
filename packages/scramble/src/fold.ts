// Intl.Collator is no use here: it varies between runtimes, and no strength of it keeps schön
// from schon while joining ß with SS.

/** Spaces, punctuation, invisible marks, stand-ins for an apostrophe, and the Arabic tatweel. */
const IGNORED = /[\s\p{P}\p{DI}`´ʻʼـ]/gu;

/** Lower case in composed form. It never depends on the host's locale. */
export function lowerCase(text: string, locale: string): string {
  return (
    /^(tr|az)\b/i.test(locale) ? text.toLocaleLowerCase('tr') : text.toLowerCase()
  ).normalize();
}

/** Reduces text to what judging looks at: no case, width, form, spaces or punctuation. */
export function fold(text: string, locale: string, ignoreAccents?: boolean): string {
  if (/^[a-z]*$/.test(text)) return text;
  // Before NFKC, which would turn ´ into an accent, and again after, as it can bring in more.
  const folded = lowerCase(text.replace(IGNORED, '').normalize('NFKC'), locale)
    .replace(IGNORED, '')
    .replace(/ς/g, 'σ')
    .replace(/ß/g, 'ss');
  if (!ignoreAccents) return folded;
  return folded
    .normalize('NFD')
    .replace(/(n\u0303|[\p{sc=Latn}\p{sc=Grek}])\p{M}*/gu, '$1')
    .normalize();
}
