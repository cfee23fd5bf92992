// Stems, cut short to catch near-spellings too. Blocking an innocent string only costs a shuffle.
const STEMS = [
  // Swearing
  /arse|ass|bia?t?ch|bol[io][cx]|buger|crap|damn|f.?ck|f[ku]|fart|fcu|hell|pis|poo|shi?t|turd|uck|wtf/,
  // The body
  /anal|anus|boner|boo+b|bum|butt|clit|[ck]o[ck]|[ck]unt|dck|di[ck]|pe?nis|prick|pube|pu?sy|tit|twat/,
  // Sex
  /acul|bang|stial|cum|ildo|elch|fe?lat|istin|gasm|gina|ntai|ho[kr]e|orny|ncest|jiz|jo?b/,
  /sturb|milf|nude|org[iy]|pedo|pimp|po?rn|rap[ei]|scat|emen|sex|shag|slut|perm|wank|who?r|xxx/,
  // Slurs and hate
  /abed|abo|bush|bong|chink|coon|dago|dyke|fag|fgot|gay|gook|hitl|homo|jap|jew|kike|kill|kkk|kys/,
  /lesb|nazi|negr|ngg|nig|paki|queer|slag|spa[sz]|spi[ck]|tard|rany|wo[gp]/,
];

/**
 * Whether lower-case text holds an English obscenity or slur, even one that is spread over several
 * words, accented, or spelled with a letter repeated.
 */
export function isOffensive(text: string): boolean {
  const letters = text.normalize('NFKD').replace(/[^a-z]/g, '');
  const squeezed = letters.replace(/(.)\1+/g, '$1');
  return STEMS.some((stems) => stems.test(letters) || stems.test(squeezed));
}
