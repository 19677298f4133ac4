import type { ClassedVerb, Discovery } from '../classes/discovery.ts';
import type { CorpusComparison } from '../classes/explain/findings.ts';
import type { Evaluation } from '../evaluate/evaluate.ts';
import type { RunRecord } from '../study/run-record.ts';

/** What lists show of a verb. The rest is on its page. */
export interface ListedVerb extends Pick<ClassedVerb, 'verb' | 'class' | 'uses' | 'seed' | 'confidence' | 'runnerUp'> {
  readonly second?: string;
  readonly note?: string;
}

/** All that the first screen and the tables need, as plain JSON. */
export interface Overview extends Pick<Discovery, 'classes' | 'missing' | 'choiceOfK' | 'selectedFeatures'> {
  readonly verbs: readonly ListedVerb[];
  readonly run: RunRecord;
  readonly evaluation?: Evaluation;
  /** How each class differs in the corpus that it was compared with. */
  readonly corpora?: Readonly<Record<string, CorpusComparison>>;
  /** Present if the classes come from the explorer. */
  readonly explored?: { readonly corrected: boolean };
  readonly sentences: 'stored' | 'left out' | 'none';
}

/** A run's result. */
export interface Findings {
  readonly discovery: Discovery;
  readonly run: RunRecord;
  readonly evaluation?: Evaluation;
  readonly corpora?: Overview['corpora'];
  /** Whether the corpus's sentences may be shown. */
  readonly sentences: boolean;
}

export function overviewOf({ discovery, run, evaluation, corpora, sentences }: Findings): Overview {
  const { dendrogram: _drawnApart, verbs, ...rest } = discovery;
  const held = run.profile.hasExamples ? 'stored' : 'none';
  return {
    ...rest,
    verbs: verbs.map(({ verb, class: name, uses, seed, confidence, runnerUp, second }) => ({
      verb,
      class: name,
      uses,
      seed,
      confidence,
      runnerUp,
      second: second?.class,
    })),
    run,
    evaluation,
    corpora,
    sentences: sentences || run.profile.builtIn ? held : 'left out',
  };
}

/** For each verb, the place of its class in the list of classes. */
export function classNumbers({ classes, verbs }: Overview): number[] {
  const numbers = new Map(classes.map(({ name }, i) => [name, i]));
  return verbs.map((verb) => numbers.get(verb.class) as number);
}
