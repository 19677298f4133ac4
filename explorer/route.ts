import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { Trait } from '../src/classes/explain/findings.ts';

export type SubjectKind = 'verb' | 'class';

/** A verb or a class. */
export interface Subject {
  readonly kind: SubjectKind;
  readonly name: string;
}

/** The sentences to show beside a view: all of a subject's, or those with one trait. */
export interface SentenceQuery {
  readonly of: Subject;
  readonly trait?: Trait;
}

/** All of it is in the address, so that the back button, bookmarks and new tabs work. */
export interface Route {
  readonly view: string;
  readonly names: readonly string[];
  readonly evidence?: SentenceQuery;
}

export const href = (view: string, ...names: string[]): string =>
  `#${new URLSearchParams([['view', view], ...names.map((name) => ['name', name])])}`;

/** The view that is open, with these sentences beside it or with none. */
export function hrefHere(evidence?: SentenceQuery): string {
  const { view, names } = readRoute();
  const fields = evidence && new URLSearchParams({ of: evidence.of.kind, for: evidence.of.name, ...evidence.trait });
  return href(view, ...names) + (fields ? `&${fields}` : '');
}

function readRoute(): Route {
  const fields = new URLSearchParams(location.hash.slice(1));
  const field = (name: string): string => fields.get(name) ?? '';
  const [label, frame, slot, word] = ['label', 'frame', 'slot', 'word'].map(field);
  const trait = label ? { kind: field('kind') as Trait['kind'], label, frame, slot, word } : undefined;
  return {
    view: field('view') || 'classes',
    names: fields.getAll('name'),
    evidence: fields.has('of') ? { of: { kind: field('of') as SubjectKind, name: field('for') }, trait } : undefined,
  };
}

const scrolled = new Map<string, number>();

/** The route, kept up to date. A view opens where it was left. */
export function useRoute(): Route {
  const [route, setRoute] = useState(readRoute);
  const place = href(route.view, ...route.names);
  useLayoutEffect(() => {
    const follow = (): void => {
      scrolled.set(place, scrollY);
      setRoute(readRoute());
    };
    history.scrollRestoration = 'manual';
    scrollTo(0, scrolled.get(place) ?? 0);
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, [place]);
  useEffect(() => {
    document.title = `${route.names.at(-1) || 'Verb classes'} · Verbarium`;
    // A link that was followed is gone, and the keyboard would start again from the top of the window.
    if (scrolled.size > 0 && !document.activeElement?.closest('nav'))
      document.querySelector('main')?.focus({ preventScroll: true });
  }, [place]);
  return route;
}
