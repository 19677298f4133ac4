import { fixedAdverbials } from '../adverbials.ts';
import { claimAgent } from '../clause.ts';
import { peopleRules } from '../people.ts';
import type { Rules } from '../rules.ts';
import type { Tree } from '../tree.ts';
import { universalRules } from '../universal.ts';
import { wordSet } from '../word-lists.ts';
import { circumstances, markAdjuncts } from './adjuncts.ts';
import { possibleCases } from './cases.ts';
import { germanClauses } from './clauses.ts';
import { germanEs, settleImpersonalPassive } from './expletives.ts';
import { germanMending } from './mend.ts';
import { germanNominals } from './nominals.ts';
import { germanPredicatives } from './predicatives.ts';
import { germanPrepositions } from './prepositions.ts';
import { germanVerbs } from './verbs.ts';
import * as WORDS from './words.ts';

export function germanRules(tree: Tree): Rules {
  const universal = universalRules(tree);
  const casesOf = possibleCases(tree);
  const isCircumstance = circumstances(tree);
  const clauses = germanClauses(tree, germanPredicatives(tree, casesOf, isCircumstance));
  const nominals = germanNominals(tree, casesOf, isCircumstance);
  const settleEs = germanEs(tree, casesOf);
  const negations = wordSet(tree.vocabulary, WORDS.NEGATIONS);
  const relatives = wordSet(tree.vocabulary, WORDS.RELATIVES);

  return {
    ...universal,
    ...germanVerbs(tree, universal),
    ...peopleRules(tree, universal, WORDS.PEOPLE),
    mend: germanMending(tree),
    preposition: germanPrepositions(tree, casesOf),
    isReflexive: nominals.isReflexive,
    isRelative: (word) => relatives.has(tree.form(word)),
    isNegation: (word) => negations.has(tree.form(word)),
    isFixedAdverbial: fixedAdverbials(tree, WORDS.FIXED_ADVERBIALS),
    placeNominal: nominals.placeNominal,
    complement: clauses.complement,

    settle(use) {
      claimAgent(tree, use, 'Dat.von');
      nominals.settle(use);
      settleEs(use);
      universal.settle(use);
      settleImpersonalPassive(tree, use);
      clauses.recover(use);
      markAdjuncts(tree, use, isCircumstance);
    },
  };
}
