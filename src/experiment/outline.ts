import { named } from '../core/named.ts';
import type { Lab } from './lab.ts';
import type { Chapter } from './output/page.ts';
import type { Plan } from './plan.ts';
import { claimsExhibit, type Finding, planClaim, tallyOf } from './sections/claims.ts';
import { planSection } from './sections/kinds.ts';
import { orUnavailable, Unavailable } from './unavailable.ts';

const CLAIMS = 'claims';

interface Outline {
  readonly ids: readonly string[];
  draw(lab: Lab): Promise<{ findings: Finding[]; chapters: Chapter[] }>;
}

/** Plans the claims and the sections of a spec, or `only` those with these ids. */
export function outlineOf(plan: Plan, only?: readonly string[]): Outline {
  const { claims, sections } = plan.file.spec;
  const all = [CLAIMS, ...sections.map(({ id }) => id)];
  const twice = all.findIndex((id, place) => all.indexOf(id) < place);
  if (twice >= 0)
    plan.refuse('is taken', 'Give each section an id of its own, other than "claims".', 'sections', twice - 1, 'id');
  if (claims.length + sections.length === 0) plan.refuse('has nothing to do', 'Give it "sections", "claims" or both.');
  const known = Object.fromEntries(all.slice(claims.length > 0 ? 0 : 1).map((id) => [id, id]));
  const ids = only?.map((id) => named(known, id, 'section')) ?? Object.values(known);

  const drawings = sections.flatMap((section, i) =>
    ids.includes(section.id) ? { section, draw: planSection(section, plan.enter('sections', i)) } : [],
  );
  const tests = ids.includes(CLAIMS) ? claims.map((claim, i) => planClaim(claim, plan.enter(CLAIMS, i))) : [];
  return {
    ids,
    async draw(lab) {
      const findings = await Promise.all(tests.map((test) => test(lab)));
      const chapters: Chapter[] =
        tests.length > 0 ? [{ id: CLAIMS, title: 'Claims', about: tallyOf(findings), ...claimsExhibit(findings) }] : [];
      for (const { section, draw } of drawings) {
        const { id, title = id, about } = section;
        const exhibit = await orUnavailable(draw(lab));
        chapters.push({
          id,
          title,
          about,
          ...(exhibit instanceof Unavailable ? { remarks: [exhibit.message] } : exhibit),
        });
      }
      return { findings, chapters };
    },
  };
}
