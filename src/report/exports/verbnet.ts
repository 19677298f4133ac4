import { markup } from '../../io/markup.ts';
import { distinctVerbs } from '../../io/tables/verbs.ts';
import type { Overview } from '../overview.ts';

const LONGEST_ID = 60;
/** Windows opens a device in place of a file with one of these names. */
const DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i;
// The letters that every edition of XML allows in a name: most of Latin-1, and the core of Greek and Cyrillic.
const NOT_IN_A_NAME = /[^\w.\-À-ÖØ-öø-ıΑ-ΡΣ-ώЎ-я]+/g;

/** An ID is an XML name, and names its file too. A name that is one already, such as `spray-9.7`, is kept. */
function identify(names: readonly string[]): string[] {
  const taken = new Set<string>();
  return names.map((name) => {
    const plain = name
      .normalize('NFC')
      .replace(NOT_IN_A_NAME, '_')
      .slice(0, LONGEST_ID)
      .replace(/^_+|[_.]+$/g, '');
    const stem = /^\p{L}/u.test(plain) && !DEVICE.test(plain) ? plain : `class${plain && '_'}${plain}`;
    let id = stem;
    for (let copy = 2; taken.has(id.toLowerCase()); copy++) id = `${stem}_${copy}`;
    taken.add(id.toLowerCase());
    return id;
  });
}

/** A file a class. Roles and frames stay empty, as VerbNet's frames need semantics, which a corpus does not give. */
export function verbNetFiles({ classes, verbs, run }: Overview): { name: string; content: string }[] {
  const ids = identify(classes.map(({ name }) => name));
  // A class that is being extended keeps the members that the corpus lacks.
  const seeds = new Map(Object.entries(run.seeds ?? {}));
  const senses = new Map<string, number>();
  return classes.map(({ name, verbs: first }, i) => {
    const second = verbs.filter((entry) => entry.second === name).map(({ verb }) => verb);
    const given = distinctVerbs(seeds.get(name) ?? []);
    // The DTD requires `features`, and the XML schema forbids it to be empty.
    const members = distinctVerbs([...given, ...first, ...second]).map((verb, place) => {
      const divider = place > 0 && place === given.length && markup`  <!-- Added to the seeds: -->\n`;
      const member = verb.replaceAll(' ', '_');
      const sense = (senses.get(verb) ?? 0) + 1;
      senses.set(verb, sense);
      return markup`${divider}  <MEMBER name="${member}" wn="" grouping="" fn_mapping="None" verbnet_key="${member}#${sense}" features="None"/>\n`;
    });
    // Neither schema has a place for a name that is no ID, but both allow an instruction.
    const naming = name !== ids[i] && markup` <?verbarium ID="${ids[i]}" name="${name}"?>\n`;
    const xml = markup`<?xml version="1.0" encoding="UTF-8"?>
<VNCLASS ID="${ids[i]}" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="vn_schema-3.xsd">
${naming} <MEMBERS>
${members} </MEMBERS>
 <THEMROLES/>
 <FRAMES/>
 <SUBCLASSES/>
</VNCLASS>
`;
    return { name: `verbnet/${ids[i]}.xml`, content: xml.source };
  });
}
