import { meanOf, sumOf } from '../../src/algebra/sums.ts';
import type { Similarity } from '../../src/classes/discovery.ts';
import type { Study } from '../../src/classes/study.ts';
import { sample, seededRandom } from '../../src/core/random.ts';
import { foldWord } from '../../src/core/spelling.ts';
import { shareOf } from '../../src/corpus/formats/format.ts';
import { type Row, withError } from './measures.ts';
import type { Pool } from './pools.ts';

const EXAMPLES = [2, 3, 5];
const QUESTIONS = 300;
const MOST_RANKED = 200;

interface Marked {
  /** The verbs above the mark, those of them that are in the pool, and those that are in the class. */
  readonly above: number;
  readonly known: number;
  readonly right: number;
  /** The class's verbs, less the examples. */
  readonly wanted: number;
}

const fOf = ({ right, known, wanted }: Marked): number => (2 * right) / (known + wanted);
const listed = (...shares: number[]): string => shares.map((share) => share.toFixed(2)).join('; ');

/** How well `similar` ends a class in the whole lexicon, and whether it notices examples that are no class. */
export function* classEnds({ name, classes }: Pool, study: Study): Iterable<Row> {
  const random = seededRandom(4);
  const inPool = new Set(study.verbs.map(foldWord));
  const groups = [...classes.values()].map((verbs) => verbs.map(foldWord).filter((verb) => inPool.has(verb)));
  const ask = (examples: readonly string[]): Similarity => study.similar(examples, { top: MOST_RANKED });
  const marked = ({ verbs, ranked }: Similarity, members: readonly string[]): Marked => {
    const above = ranked.filter(({ within }) => within).map(({ verb }) => foldWord(verb));
    return {
      above: above.length,
      known: above.filter((verb) => inPool.has(verb)).length,
      right: above.filter((verb) => members.includes(verb)).length,
      wanted: members.filter((verb) => !verbs.includes(verb)).length,
    };
  };

  const questions = Array.from({ length: QUESTIONS }, (_, i) => {
    const size = EXAMPLES[i % EXAMPLES.length];
    const [members] = sample(
      groups.filter(({ length }) => length > size),
      1,
      random,
    );
    const examples = sample(members, size, random);
    const [stray] = sample(groups.filter((other) => other !== members).flat(), 1, random);
    const mixed = sample(groups, size, random).flatMap((other) => sample(other, 1, random));
    return { members, stray, ofOne: ask(examples), withStray: ask([...examples, stray]), mixed: ask(mixed) };
  });

  const marks = questions.map(({ ofOne, members }) => marked(ofOne, members));
  const precision = sumOf(marks.map(({ right }) => right)) / sumOf(marks.map(({ known }) => known));
  const recall = meanOf(marks.map(({ right, wanted }) => right / wanted));
  yield [name, 'above the mark: precision; recall; F', `${listed(precision, recall)}; ${withError(marks.map(fOf))}`];
  // A pool is a small part of the lexicon, so the figures above hardly punish a mark that is too low.
  yield [
    name,
    'F if every verb outside the pool is wrong; verbs above the mark',
    `${withError(marks.map((each) => fOf({ ...each, known: each.above })))}; ${meanOf(marks.map(({ above }) => above)).toFixed(0)}`,
  ];
  yield [
    name,
    'F with a stray example',
    withError(questions.map(({ withStray, members }) => fOf(marked(withStray, members)))),
  ];
  yield [
    name,
    'said to share little: mixed examples; those of one class',
    listed(
      shareOf(questions, ({ mixed }) => mixed.shareLittle),
      shareOf(questions, ({ ofOne }) => ofOne.shareLittle),
    ),
  ];
  const examples = questions.flatMap(({ ofOne: { verbs, strays } }) =>
    verbs.length > 2 ? verbs.map((verb) => strays.includes(verb)) : [],
  );
  yield [
    name,
    'called a stray: a stray example; one of the class',
    listed(
      shareOf(questions, ({ withStray, stray }) => withStray.strays.includes(stray)),
      shareOf(examples, Boolean),
    ),
  ];
}
