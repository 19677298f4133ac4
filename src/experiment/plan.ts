import { grouped } from '../core/wording.ts';
import type { Quantity } from './quantity.ts';
import type { AxisEntry, Grid, SettingsLayer } from './spec/grid.ts';
import type { Path, SpecFile } from './spec/read.ts';
import { conflictIn, type RunSetUp, setUpOf } from './spec/set-up.ts';
import type { Settings } from './spec/settings.ts';

/** One combination of a grid's entries: a row, a column, a line or a point. */
export interface GridPlace {
  readonly axes: readonly string[];
  readonly entries: readonly AxisEntry[];
}

export const labelsOf = ({ entries }: GridPlace): string[] => entries.map(({ label }) => label);

/** Each paper has about a tenth as many. */
const MOST_RUNS = 200_000;

/** Gathers the set-ups that a spec's parts ask for, and refuses those that cannot be run, before any work is done. */
export class Plan {
  /** Each with the part of the spec that first asked for it. */
  readonly setUps = new Map<string, { readonly setUp: RunSetUp; readonly path: Path }>();
  /** Those whose clusters are wanted, and not only their verbs or values. */
  readonly toRun = new Set<RunSetUp>();
  /** The tables' published figures, by their quantities as JSON. */
  readonly published = new Map<string, number>();
  /** Files of classes that no set-up names. */
  readonly classFiles = new Set<string>();
  #path: Path = [];
  #runs = 0;

  constructor(
    readonly file: SpecFile,
    readonly defaults: Settings,
  ) {}

  /** Faults from here on are those of this part of the spec. */
  enter(...path: Path): this {
    this.#path = path;
    return this;
  }

  refuse(problem: string, remedy: string, ...field: Path): never {
    throw this.file.fault([...this.#path, ...field], problem, remedy);
  }

  #limit(runs: number): void {
    if (runs > MOST_RUNS)
      this.refuse(`takes the study past ${grouped(MOST_RUNS)} runs`, 'Use fewer values or repeats, or split the spec.');
  }

  /** The first axis varies slowest. */
  places(grid: Grid): GridPlace[] {
    let places: GridPlace[] = [{ axes: [], entries: [] }];
    const join = (outer: GridPlace, inner: GridPlace): GridPlace => ({
      axes: [...outer.axes, ...inner.axes],
      entries: [...outer.entries, ...inner.entries],
    });
    for (const { name, entries } of grid) {
      const steps = entries.flatMap((entry) =>
        this.places(entry.by ?? []).map((inner) => join({ axes: [name], entries: [entry] }, inner)),
      );
      this.#limit(places.length * steps.length);
      places = places.flatMap((outer) => steps.map((inner) => join(outer, inner)));
    }
    return places;
  }

  /** Later layers override earlier ones. */
  setUp(layers: readonly SettingsLayer[], { run }: { run: boolean }): RunSetUp {
    if (layers.some(({ mean, best }) => mean ?? best))
      this.refuse('has a "mean" or a "best"', 'Only tables, plots and claims can take one.');
    const made = setUpOf(Object.assign({}, this.defaults, ...layers));
    const conflict = conflictIn(made);
    if (conflict) this.refuse(`has a set-up that ${conflict[0]}`, conflict[1]);
    const key = JSON.stringify(made);
    const known = this.setUps.get(key) ?? { setUp: made, path: this.#path };
    this.#runs += this.setUps.has(key) ? 1 : made.repeats + (made.reruns ?? 0);
    this.#limit(this.#runs);
    this.setUps.set(key, known);
    if (run) this.toRun.add(known.setUp);
    return known.setUp;
  }

  quantity(layers: readonly SettingsLayer[]): Quantity {
    const at = layers.findIndex(({ mean, best }) => mean ?? best);
    if (at < 0) return { setUp: this.setUp(layers, { run: true }) };
    const { mean, best, ...own } = layers[at];
    const parts = this.places(mean ?? best ?? []).map(({ entries }) =>
      this.quantity(layers.toSpliced(at, 1, own, ...entries)),
    );
    return { take: mean ? 'mean' : 'best', parts };
  }

  /** Published figures that fell out of step with their rows would stand beside the wrong results. */
  checkPublished(published: readonly unknown[] | undefined, places: readonly unknown[]): void {
    if (published && published.length !== places.length)
      this.refuse(`has ${published.length} entries for ${places.length} rows`, 'Give one for each.', 'published');
  }
}
