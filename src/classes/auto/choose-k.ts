import type { Dense } from '../../algebra/dense.ts';
import { meanOf } from '../../algebra/sums.ts';
import { cut, type Dendrogram } from '../../cluster/dendrogram.ts';
import type { ChoiceOfK } from '../discovery.ts';
import { centralities } from '../fit.ts';

/** What e times as many classes must add to the verbs' mean fit. */
const PRICE_OF_CLASSES = 0.11;
/** A mild preference for classes of a size that a reader can take in. It decides where the fit does not. */
const USUAL_SIZE = 8;
const PRICE_OF_ODD_SIZE = 0.02;
const STEP = 1.06;

/** The cut of a hierarchy at which verbs fit the rest of their classes best, for the number of classes spent. */
export function chooseK(vectors: Dense, dendrogram: Dendrogram, least: number, most: number): ChoiceOfK {
  const verbs = vectors.rows;
  const tried: { k: number; merit: number; fits: Float64Array }[] = [];
  for (let k = least; k === least || k <= Math.min(most, verbs / 2); k = Math.max(k + 1, Math.round(k * STEP))) {
    const fits = centralities(vectors, cut(dendrogram, k));
    const price = PRICE_OF_CLASSES * Math.log(k) + PRICE_OF_ODD_SIZE * Math.log(verbs / k / USUAL_SIZE) ** 2;
    tried.push({ k, fits, merit: meanOf(fits) - price });
  }
  const best = tried.reduce((a, b) => (b.merit > a.merit ? b : a));

  // Another cut would do as well if it falls short by less than two standard errors, verb by verb.
  const close = tried.filter(({ merit, fits }) => {
    const gaps = fits.map((fit, verb) => best.fits[verb] - fit);
    const mean = meanOf(gaps);
    const error = Math.sqrt(gaps.reduce((sum, gap) => sum + (gap - mean) ** 2, 0)) / verbs;
    return best.merit - merit <= 2 * error;
  });
  const range = [close[0].k, close[close.length - 1].k] as const;
  const width = range[1] / range[0];
  return { k: best.k, range, clarity: width <= 1.3 ? 'clear' : width <= 2 ? 'fairly clear' : 'unclear' };
}
