import { fold } from '../../shared/engine/letters.ts';

// A filter for plain cases; the owner removes the rest. It would rather miss an insult than refuse
// someone's name, so words with an everyday meaning (pinto, pau, rola, pica, macaco, Dick) pass alone.

/** Offensive as whole words, also in the plural, and innocent inside others: disputa, Cunha, Nigéria. */
const WORDS = `
  anus baitola bicha bichona boiola boquete bosta bronha cacete corno crioulo cu cusao cuzinho escroto fdp
  foda fodao fodase foder fodeu fodida fodido fuder fudeu fudida fudido krl merda merdinha meupau
  mongoloide nazi nazista otaria otario penis piroca porno porra pqp puta putaria putinha puto pvta
  retardada retardado sapatao tesao tnc traveco vadia vagabunda vagina viada viadao viado vsf vtnc xota
  arse ass bastard chink cock coon cunt fag fck fvck gook jizz mydick nigga paki porn pussy rapist retard
  retarded shit shitty slut spic tits tranny twat wank wanker`;

/** No innocent word or name holds these, so they are also found run together with others. */
const FRAGMENTS = `
  arrombad boceta buceta caralh chupameu chupaminha chupapau chupapica chuparola cuzao estuprador fidaputa
  filhadaputa filhodaputa karalh minhapica minharola negrofedido negroimundo paunocu pedofil pretofedido
  pretoimundo punhet putamerda putaquepariu sefoder sefuder seuviado siririca suaputa tomanocu tomarnocu
  viadinho xereca xoxota
  asshole bitch blowjob bullshit cocksuck dickhead dumbass faggot fuck hitler nigger shithead siegheil
  whore`;

const LOOKALIKES: Record<string, string> = {
  a: '4@',
  e: '3',
  i: '1!',
  o: '0',
  s: '5$',
  t: '7',
};

/** Each letter may be repeated or swapped for its lookalike. A double letter must stay double. */
function patternOf(term: string): string {
  return term.replace(/(.)\1*/g, (run, letter) => `[${letter}${LOOKALIKES[letter] ?? ''}]{${run.length},}`);
}

const anyOf = (terms: string): string => terms.trim().split(/\s+/).map(patternOf).join('|');

let patterns: { readonly word: RegExp; readonly fragment: RegExp } | undefined;

/** The ways to cut a name into words: at punctuation, and also at capitals or at digits. */
function splittings(text: string): string[][] {
  const plain = text.normalize('NFKC').replace(/\p{Default_Ignorable_Code_Point}/gu, '');
  return [plain, plain.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')]
    .map(fold)
    .flatMap((form) => [form.match(/[a-z\d@$!]+/g) ?? [], form.match(/[a-z]+/g) ?? []]);
}

/** Whether a public name holds a Portuguese or English slur or obscenity. */
export function isOffensive(text: string): boolean {
  patterns ??= {
    // Two letters take no plural: "MarCus" is a name.
    word: new RegExp(`^(?:${anyOf(WORDS)})(?:(?<=.{3})s)?$`),
    fragment: new RegExp(anyOf(FRAGMENTS)),
  };
  const { word, fragment } = patterns;
  const offends = (candidate: string): boolean =>
    /[a-z]/.test(candidate) && (word.test(candidate) || fragment.test(candidate));

  return splittings(text).some((words) => {
    const whole = words.join('');
    // "p u t a" is a word; two single letters are someone's initials.
    const spelledOut = words.join(' ').match(/(?<!\S)\S(?: \S){2,}(?!\S)/g) ?? [];
    return (
      words.some(offends) ||
      spelledOut.some((letters) => offends(letters.replaceAll(' ', ''))) ||
      (whole.length > 3 && word.test(whole)) ||
      words.some((_, start) => words.slice(start).join('').search(fragment) === 0)
    );
  });
}
