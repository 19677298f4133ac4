import type { Sentence } from '../../src/corpus/sentence.ts';
import type { Vocabulary } from '../../src/corpus/vocabulary.ts';
import { createGrammar } from '../../src/grammar/grammar.ts';

/** A verb use as the rules report it. `word` is a position in the sentence. */
export interface Use {
  readonly verb: string;
  readonly word: number;
  readonly frame: string;
  /** The heads of its slots, and of its `complement` or `predicative`. */
  readonly slots: { readonly slot: string; readonly word: number }[];
}

export function useReader(language: string, vocabulary: Vocabulary): (sentence: Sentence) => Use[] {
  const grammar = createGrammar(language, vocabulary);
  return (sentence) => {
    const uses: Use[] = [];
    let [lemma, verb] = [0, 0];
    grammar.read(sentence, {
      verb(id, position) {
        [lemma, verb] = [id, position];
      },
      fact(role, _, word) {
        const { kind, frame, slot } = grammar.roles[role];
        if (kind === 'frame') uses.push({ verb: vocabulary.text(lemma), word: verb, frame, slots: [] });
        else if (kind === 'head' || slot === 'complement' || slot === 'predicative')
          uses.at(-1)?.slots.push({ slot, word });
      },
    });
    return uses;
  };
}

/** A Markdown table. Numbers are shares, and are shown in per cent. */
export function table(headings: readonly string[], rows: readonly (readonly (string | number)[])[]): string {
  const cell = (value: string | number): string =>
    typeof value === 'string' ? value : Number.isNaN(value) ? '' : (100 * value).toFixed(1);
  return [headings, headings.map(() => '---'), ...rows].map((row) => `| ${row.map(cell).join(' | ')} |`).join('\n');
}
