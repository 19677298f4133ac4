import { text as textOf } from 'node:stream/consumers';
import { addTo } from '../../src/core/maps.ts';
import { Vocabulary } from '../../src/corpus/vocabulary.ts';
import { Bags } from '../../src/features/counts.ts';
import { unpack } from '../../src/io/packed/unpack.ts';
import type { Model } from '../../src/parser/model.ts';
import { createParser } from '../../src/parser/parser.ts';
import { data } from '../shared.ts';
import { table, useReader } from './uses.ts';

/** PropBank's senses for the copula and the auxiliaries, which are no uses. */
const NO_USE = /^(be\.|have\.01|do\.01|get\.03)/;
/** The noun of a light verb (*take a walk*) is `ARGM-PRR`. `R-` marks a relative pronoun, and `C-` a later part. */
const ARGUMENT = /ARG\d|PRR/;

/** The rows of a table of `en/senses` whose id starts with the split. */
async function rowsOf(name: string, split: string): Promise<string[][]> {
  let rows = '';
  for await (const { content } of unpack({ path: data(`en/senses/${name}.tsv.xz`), modified: 0, found: false }))
    rows += await textOf(content);
  return rows.split('\n').flatMap((row) => (row.startsWith(`${split}:`) ? [row.split('\t')] : []));
}

export interface RoleScores {
  /** For each of our slots, how often its head lies in an `argument`, an `adjunct` or `no role` of the verb. */
  readonly slots: Bags;
  /** For each numbered role, how often it is `found` or `missed`. */
  readonly roles: Bags;
}

/** Our slots, from the raw sentences of a split of EWT, against PropBank's roles. Each role can be found once. */
export async function scoreRoles(split: string, model: Model): Promise<RoleScores> {
  const rolesOf = new Map<string, { role: string; start: number; end: number }[]>();
  for (const [id, role, start, end] of await rowsOf('ewt-roles', split))
    addTo(rolesOf, id, { role, start: Number(start), end: Number(end) });

  const vocabulary = new Vocabulary();
  const parser = createParser(model, vocabulary);
  const usesOf = useReader('en', vocabulary);
  const scores = { slots: new Bags(), roles: new Bags() };
  for (const [id, , sense, start, , text] of await rowsOf('ewt-predicates', split)) {
    if (NO_USE.test(sense)) continue;
    const left = new Set(rolesOf.get(id));
    const found: string[] = [];
    parser.parse(text, (sentence, offset) => {
      sentence.text();
      const use = usesOf(sentence).find(({ word }) => offset + sentence.start[word] === Number(start));
      for (const { slot, word } of use?.slots ?? []) {
        const head = offset + sentence.start[word];
        const match = [...left].find((role) => role.start <= head && head < role.end);
        const kind = match === undefined ? 'no role' : ARGUMENT.test(match.role) ? 'argument' : 'adjunct';
        scores.slots.of(slot.split(':')[0]).add(kind, 1);
        if (match === undefined) continue;
        left.delete(match);
        found.push(match.role.replace(/^[RC]-/, ''));
      }
    });
    for (const role of new Set(rolesOf.get(id)?.map(({ role }) => role)))
      if (/^ARG\d$/.test(role)) scores.roles.of(role).add(found.includes(role) ? 'found' : 'missed', 1);
  }
  return scores;
}

export function roleTables({ slots, roles }: RoleScores): string {
  const shares = (bags: Bags, heading: string, columns: string[]): string =>
    table(
      [heading, 'Count', ...columns],
      [...bags]
        .sort(([, a], [, b]) => b.total - a.total)
        .map(([name, bag]) => [name, `${bag.total}`, ...columns.map((column) => bag.count(column) / bag.total)]),
    );
  return `${shares(slots, 'Slot', ['argument', 'adjunct', 'no role'])}\n\n${shares(roles, 'Role', ['found'])}`;
}
