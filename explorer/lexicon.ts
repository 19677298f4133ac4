import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { VerbClass } from '../src/classes/discovery.ts';
import type { ListedVerb, Overview } from '../src/report/overview.ts';
import type { PlotData } from '../src/report/plot-data.ts';
import type { ReportPage, Wanted } from '../src/report/verb-page.ts';
import type { Subject } from './route.ts';

/** What is fetched only when it is looked at: from the report's own file, or from the server. */
export interface Details {
  /** With the overview that they fit, as another tab may have changed the classes since. */
  plots(): Promise<{ overview: Overview; plots: PlotData }>;
  pages(verbs: readonly string[], wanted?: Wanted): Promise<ReportPage[]>;
}

/** The classes as they stand. */
export interface ShownClasses extends Details {
  readonly overview: Overview;
  readonly verbs: ReadonlyMap<string, ListedVerb>;
  readonly classes: ReadonlyMap<string, VerbClass & { readonly index: number }>;
}

export const lexiconOf = (overview: Overview, details: Details): ShownClasses => ({
  ...details,
  overview,
  verbs: new Map(overview.verbs.map((entry) => [entry.verb, entry])),
  classes: new Map(overview.classes.map((found, index) => [found.name, { ...found, index }])),
});

export const LexiconContext = createContext<ShownClasses | undefined>(undefined);

export const useLexicon = (): ShownClasses => useContext(LexiconContext) as ShownClasses;

/** Enough of a large class to speak for it. */
export const MOST_VERBS_READ = 60;

export const verbsOfSubject = ({ classes }: ShownClasses, { kind, name }: Subject): readonly string[] =>
  kind === 'verb' ? [name] : (classes.get(name)?.verbs.slice(0, MOST_VERBS_READ) ?? []);

export const SelectionContext = createContext<[ReadonlySet<string>, (verbs: Iterable<string>) => void]>([
  new Set(),
  () => {},
]);
