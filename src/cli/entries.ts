import { hanging } from './print.ts';

/** Lists of named entries under their headings, each entry with a line about it. */
export type Entries = Readonly<Record<string, Readonly<Record<string, { readonly description: string }>>>>;

export function entriesText(entries: Entries): string {
  const lists = Object.entries(entries).map(([heading, table]) => {
    const width = Math.max(...Object.keys(table).map((name) => name.length)) + 4;
    const lines = Object.entries(table).map(([name, { description }]) =>
      hanging(`  ${name}`.padEnd(width), description),
    );
    return [`\n${heading}:`, ...lines].join('\n');
  });
  return lists.join('\n');
}

export async function preparationEntries(): Promise<Entries> {
  const [{ measures }, { valueKinds, variants }, { silhouettes }] = await Promise.all([
    import('../cluster/measures.ts'),
    import('../features/values.ts'),
    import('../evaluate/cohesion.ts'),
  ]);
  return { Measures: measures, Values: valueKinds, Variants: variants, Silhouettes: silhouettes };
}
