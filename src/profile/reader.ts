import { closeSync, openSync } from 'node:fs';
import { inspectProfile } from './file/open.ts';
import { StoredProfile } from './file/stored.ts';
import { JudgedProfile } from './judged.ts';

/** Opens a profile's file. One that is cut off or altered is refused. */
export function openProfile(path: string, index?: string): JudgedProfile {
  const descriptor = openSync(path, 'r');
  try {
    const file = inspectProfile(descriptor, path);
    return new JudgedProfile(new StoredProfile(descriptor, file, index), file.lemmas);
  } catch (error) {
    closeSync(descriptor);
    throw error;
  }
}
