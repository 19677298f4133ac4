import { unescaped } from '../entities.ts';
import { xmlParser } from '../xml.ts';
import type { ClassEntry } from './layout.ts';
import { tidyVerb } from './verbs.ts';

/** VerbNet joins a particle with an underscore or, now and then, a hyphen. Other hyphens belong to the verb. */
const HYPHENED_PARTICLE = /-(?=(about|along|around|away|back|down|in|off|on|out|over|through|together|up)$)/;

/** Our export keeps a class's name here if it cannot be an ID. It holds until someone changes the ID. */
const NAMING = /<\?verbarium ID="([^"]*)" name="([^"]*)"/;

/** The members of a VerbNet class file. Those of a subclass count for its top class. */
export function verbNetEntries(xml: string, file: string): ClassEntry[] {
  const entries: ClassEntry[] = [];
  const [, id, fullName] = NAMING.exec(xml) ?? [];
  let className = '';
  const open = (name: string, attributes: Readonly<Record<string, string>>): void => {
    if (name === 'VNCLASS') className = fullName && attributes.ID === id ? unescaped(fullName) : (attributes.ID ?? '');
    // Older versions put a question mark before a doubtful member.
    const verb = name === 'MEMBER' && tidyVerb(attributes.name?.replace(/^\?/, '') ?? '');
    if (verb) entries.push({ verb: verb.replace(HYPHENED_PARTICLE, ' '), className });
  };
  xmlParser(file, { open }).write(xml).close();
  return entries;
}
