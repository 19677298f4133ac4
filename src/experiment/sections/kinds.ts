import type { Plan } from '../plan.ts';
import type { Section } from '../spec/schema.ts';
import { planClustering } from './clustering.ts';
import { planDendrograms } from './dendrograms.ts';
import { planDistribution } from './distribution.ts';
import type { Drawing } from './exhibit.ts';
import { planList } from './list.ts';
import { planPlot } from './plot.ts';
import { planTable } from './table.ts';

type SectionKind = Section['kind'];

const kinds: { [Name in SectionKind]: (section: Section<Name>, plan: Plan) => Drawing } = {
  table: planTable,
  plot: planPlot,
  dendrograms: planDendrograms,
  clustering: planClustering,
  list: planList,
  distribution: planDistribution,
};

export const planSection = <Name extends SectionKind>(section: Section<Name> & { kind: Name }, plan: Plan): Drawing =>
  kinds[section.kind as Name](section, plan);
