import { meanOf } from '../algebra/sums.ts';
import { type Classification, verbsOf } from '../core/shapes.ts';
import { mapScores, scores } from '../evaluate/scores.ts';
import type { RunOutcome } from './runs/outcome.ts';
import type { ScoredSamples } from './scope.ts';

/** What can be measured of a task without a run. */
export interface TaskFacts {
  /** In alphabetical order, so that no tie is broken by the order of the gold standard. */
  readonly verbs: readonly string[];
  readonly uses: readonly number[];
  readonly gold: Classification;
}

export interface Trial {
  readonly scope: ScoredSamples;
  readonly k: number;
  readonly outcome: RunOutcome;
}

export interface RunScore {
  readonly ofRun: (trial: Trial, sample: number) => number;
  /** It is a count, which leaving verbs out would only falsify. */
  readonly exact?: true;
}

/** Something that a cell can show: a score of a run's clusters, or a fact about its verbs, which needs no run. */
export type Measurement = { readonly label: string; readonly description: string; readonly decimals: number } & (
  | RunScore
  | { readonly ofTask: (task: TaskFacts) => number }
);

const fact = (label: string, description: string, ofTask: (task: TaskFacts) => number, decimals = 0): Measurement => ({
  label,
  description,
  decimals,
  ofTask,
});

const sizes = ({ gold }: TaskFacts): number[] => [...gold.values()].map((verbs) => verbs.length);

function errorReduction({ scope, k, outcome }: Trial, sample: number): number {
  const baseline = scope.baseline('accuracy', k);
  return (100 * (scores.accuracy.of(scope.tally(outcome.labels, sample)) - baseline)) / (1 - baseline || 1);
}

function classified({ scope, outcome: { labels, names = [] } }: Trial, sample: number): number {
  const { rows, gold } = scope.samples[sample];
  return meanOf(
    rows.map((row, verb) => Number(gold.senses[verb].some((own) => gold.names[own] === names[labels[row]]))),
  );
}

const silhouette = ({ scope, outcome: { widths = [] } }: Trial, sample: number): number =>
  meanOf(scope.samples[sample].rows.flatMap((row) => widths[row] ?? []));

export const measurements = {
  ...mapScores((name): Measurement => {
    const { label, description, percent, of } = scores[name];
    return {
      label,
      description,
      decimals: percent ? 2 : 3,
      ofRun: ({ scope, outcome }, sample) => of(scope.tally(outcome.labels, sample)),
    };
  }),
  errorReduction: {
    label: 'Error reduction',
    description: "per cent of the baseline's errors of accuracy that are gone",
    decimals: 0,
    ofRun: errorReduction,
  },
  classified: {
    label: 'Accuracy',
    description: 'verbs given their own class by name, by the tree or a seeded method',
    decimals: 3,
    ofRun: classified,
  },
  silhouette: {
    label: 'Mean silhouette',
    description: 'how well the clusters are separated',
    decimals: 2,
    ofRun: silhouette,
  },
  features: {
    label: 'Features',
    description: 'how many features were clustered on',
    decimals: 0,
    exact: true,
    ofRun: ({ outcome }) => outcome.columns ?? 0,
  },
  clusters: {
    label: 'Clusters',
    description: 'how many clusters hold a scored verb',
    decimals: 0,
    exact: true,
    ofRun: ({ scope, outcome }, sample) => scope.tally(outcome.labels, sample).clusters.length,
  },
  verbs: fact('Verbs', 'how many verbs are clustered', ({ verbs }) => verbs.length),
  leastUses: fact('Least uses', 'uses of the rarest of them', ({ uses }) => Math.min(...uses)),
  mostUses: fact('Most uses', 'uses of the commonest', ({ uses }) => Math.max(...uses)),
  classes: fact('Classes', 'how many gold classes there are', ({ gold }) => gold.size),
  smallestClass: fact('Smallest class', 'verbs in the smallest of them', (task) => Math.min(...sizes(task))),
  largestClass: fact('Largest class', 'verbs in the largest', (task) => Math.max(...sizes(task))),
  verbsPerClass: fact('Verbs a class', 'gold verbs over classes', ({ gold }) => verbsOf(gold).length / gold.size, 2),
  ambiguous: fact('Ambiguous verbs', 'verbs in two classes or more', ({ gold }) => {
    const senses = [...gold.values()].flat();
    return new Set(senses.filter((verb, place) => senses.indexOf(verb) < place)).size;
  }),
} satisfies Record<string, Measurement>;
