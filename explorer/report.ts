import { BLOCK_IDS, unpackPage, VERBS_IN_A_BLOCK } from '../src/report/blocks.ts';
import type { Overview } from '../src/report/overview.ts';
import { narrowed, type ReportPage } from '../src/report/verb-page.ts';
import { lexiconOf, type ShownClasses } from './lexicon.ts';

const unpacked = new Map<string, Promise<unknown>>();

async function unpack(id: string): Promise<unknown> {
  try {
    const bytes = Uint8Array.from(atob(document.getElementById(id)?.textContent ?? ''), (sign) => sign.charCodeAt(0));
    return await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'))).json();
  } catch {
    throw new Error('This report is cut off or damaged. Ask for a new copy of the file.');
  }
}

function block<Value>(id: string): Promise<Value> {
  if (!unpacked.has(id)) unpacked.set(id, unpack(id));
  return unpacked.get(id) as Promise<Value>;
}

export const isReport = (): boolean =>
  location.protocol === 'file:' || document.getElementById(BLOCK_IDS.overview) !== null;

/** The classes that this very file holds. */
export async function openReport(): Promise<ShownClasses> {
  const overview = await block<Overview>(BLOCK_IDS.overview);
  const order = overview.classes.flatMap((found) => found.verbs);
  const page = async (position: number): Promise<ReportPage> =>
    unpackPage(await block(BLOCK_IDS.pages(Math.floor(position / VERBS_IN_A_BLOCK))), position % VERBS_IN_A_BLOCK);
  return lexiconOf(overview, {
    plots: async () => ({ overview, plots: await block(BLOCK_IDS.plots) }),
    pages: async (verbs, wanted = {}) => {
      const positions = verbs.map((verb) => order.indexOf(verb)).filter((position) => position >= 0);
      return (await Promise.all(positions.map(page))).map((found) => narrowed(found, wanted));
    },
  });
}
