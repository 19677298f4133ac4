import { ByType } from '../corpus/by-type.ts';
import { type Sentence, UPOS } from '../corpus/sentence.ts';
import type { Vocabulary } from '../corpus/vocabulary.ts';

/** Languages in which a capital says nothing about a noun. */
const CAPITALISE_NOUNS = ['de', 'lb', 'gsw', 'bar', 'nds'];

/**
 * Makes a function that retags the names which a parser took for nouns, such as *Baker* in *Mrs Baker*, since only
 * what is tagged as a name can be withheld. With `inDoubt`, any noun with a capital within a sentence is a name.
 */
export function nameTagger(vocabulary: Vocabulary, language: string, inDoubt: boolean): (sentence: Sentence) => void {
  const capitals = new ByType(vocabulary, (form) => Number(/^\p{Lu}\p{Ll}/u.test(form)));
  const joining = new ByType(vocabulary, (relation) => Number(/^(flat|compound)(:name)?$/.test(relation)));
  const capitalsTell = !CAPITALISE_NOUNS.includes(language);
  const isCapitalEnough = inDoubt && capitalsTell;
  return ({ length, form, upos, head, relation }) => {
    for (let word = 1; word < length; word++) {
      if (upos[word] !== UPOS.NOUN || !capitals.of(form[word])) continue;
      const before = word - 1;
      const dependent = head[before] === word ? before : head[word] === before ? word : -1;
      const isJoined = dependent >= 0 && joining.of(relation[dependent]) === 1;
      if (isCapitalEnough || (isJoined && (upos[before] === UPOS.PROPN ? capitalsTell : dependent === word)))
        upos[word] = UPOS.PROPN;
    }
  };
}
