import { UPOS } from '../../corpus/sentence.ts';
import { changeOf } from './candidates.ts';
import type { FormLexicon, InflectionForms } from './lexicon.ts';

/** The treebank's verb forms of all inflections together, for a form whose tag may be wrong. */
export interface VerbForms extends Pick<InflectionForms, 'forms' | 'endings'> {
  /** Each `changeOf` that they show. */
  readonly changes: ReadonlySet<string>;
}

export function verbFormsOf({ paradigms, endings }: FormLexicon): VerbForms {
  const all = paradigms
    .filter(({ inflection }) => inflection.startsWith(`${UPOS.VERB} `))
    .flatMap((paradigm) => paradigm.forms.map((form, place) => ({ form, ending: paradigm.endings[place] })))
    .sort((a, b) => (a.form < b.form ? -1 : Number(a.form > b.form)));
  return {
    forms: all.map(({ form }) => form),
    endings: Int32Array.from(all, ({ ending }) => ending),
    changes: new Set(all.map(({ form, ending }) => changeOf(form, endings[ending]))),
  };
}
