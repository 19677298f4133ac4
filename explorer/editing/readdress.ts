import type { Edit, WorkView } from '../../src/server/protocol.ts';

const CLASS_FIELDS = ['class', 'into', 'to'];

/** An edit may wait for an earlier one that renames its class. This gives it the name that the class has now. */
export function readdress(edit: Edit, seen?: WorkView, now?: WorkView): Edit {
  const ids = new Map(seen?.classIds);
  const names = new Map(now?.classIds.map(([name, id]) => [id, name]));
  const follow = (name: string): string => {
    const id = ids.get(name);
    const current = id === undefined ? name : names.get(id);
    if (current === undefined) throw new Error(`The class “${name}” is gone now, so this change was not made.`);
    return current;
  };
  const fields = Object.entries(edit).filter(([field]) => CLASS_FIELDS.includes(field));
  return { ...edit, ...Object.fromEntries(fields.map(([field, name]) => [field, follow(name)])) };
}
