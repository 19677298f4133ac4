import fc from 'fast-check';
import { expect, test } from 'vitest';
import { connect, village } from './client.ts';
import { GOLD } from './corpus.ts';

const VERBS = GOLD.flatMap(([, verbs]) => verbs);
const OUTSIDE = ['cram', 'crawl', 'thaw'];
const LISTED = VERBS.filter((verb) => !OUTSIDE.includes(verb));
// biome-ignore format: a list
const KINDS = [
  'move', 'move', 'start', 'unpin', 'reject', 'reject', 'refuse', 'allow', 'second', 'note', 'rename', 'merge', 'split',
  'run', 'undo', 'undo', 'redo', 'restart',
];

/** What a page shows, with each class as its id. */
function seen({ classIds, overview, rejections }) {
  const ids = new Map(classIds);
  const column = (cell) => new Map(overview.verbs.map((entry) => [entry.verb, cell(entry)]));
  return {
    names: new Map(overview.classes.map(({ name }) => [ids.get(name), name])),
    homes: column((entry) => ids.get(entry.class)),
    pinned: overview.verbs.filter(({ seed }) => seed).map(({ verb }) => verb),
    seconds: column((entry) => ids.get(entry.second)),
    notes: column((entry) => entry.note),
    rejections: rejections.map(([verb, name]) => [verb, ids.get(name)]),
  };
}

/** The user's decisions after an edit that was acknowledged. Those that it overrides must be named in the notice. */
function decide(earlier, edit, before, after, work) {
  const model = structuredClone(earlier);
  const { pins, seconds, notes, names } = model;
  const idOf = (name, { names: shown } = before) => [...shown].find(([, other]) => other === name)?.[0];
  const own = idOf(edit.class);
  const expectSaid = (verb) => expect(work.warnings.join(' ')).toContain(verb);
  const overrule = (holds, kinds = ['rejections', 'seconds']) => {
    if (kinds.includes('rejections')) {
      for (const said of model.rejections) if (!holds(...said)) expectSaid(said[0]);
      model.rejections = model.rejections.filter((said) => holds(...said));
    }
    if (kinds.includes('seconds'))
      for (const [verb, id] of seconds) if (!holds(verb, id)) seconds.delete(verb) && expectSaid(verb);
  };
  const verb = edit.verb ?? edit.list ?? edit.verbs?.[0];
  const isOther = (id) => (other, from) => other !== verb || from !== id;
  if (edit.type === 'move' || edit.type === 'start') {
    const id = edit.type === 'move' ? idOf(edit.to) : idOf(edit.name, after);
    if (edit.type === 'start') {
      expect(before.names.has(id)).toBe(false);
      names.set(id, edit.name);
    }
    pins.set(verb, id);
    overrule(isOther(id));
  }
  if (edit.type === 'unpin' || (edit.type === 'reject' && pins.get(verb) === own)) pins.delete(verb);
  if (edit.type === 'reject' || edit.type === 'allow')
    model.rejections = model.rejections.filter((said) => isOther(own)(...said));
  if (edit.type === 'reject') {
    model.rejections.push([verb, own]);
    overrule(isOther(own), ['seconds']);
    if (OUTSIDE.includes(verb) && before.homes.get(verb) === own) expect(after.homes.has(verb)).toBe(false);
  }
  if (edit.type === 'second') {
    seconds.set(verb, own);
    overrule(isOther(own), ['rejections']);
  }
  if (edit.type === 'note') notes.set(verb, edit.note);
  if (edit.type === 'rename') names.set(own, edit.name);
  // A new name may be that of a class which is only some verb's second. The two become one.
  const namesake = edit.type === 'rename' && [...names].find(([id, name]) => id !== own && name === edit.name)?.[0];
  if (edit.type === 'merge' || namesake) {
    const [from, into] = namesake ? [namesake, own] : [own, idOf(edit.into)];
    const follow = (id) => (id === from ? into : id);
    for (const said of [pins, seconds]) for (const [other, id] of said) said.set(other, follow(id));
    model.rejections = model.rejections.map(([other, id]) => [other, follow(id)]);
    names.delete(from);
    overrule((other, id) => seconds.get(other) !== id, ['rejections']);
    overrule((other, id) => id !== into || follow(before.homes.get(other)) !== into);
  }
  if (edit.type === 'split') {
    const half = [...after.names.keys()].find((id) => !before.names.has(id));
    for (const [other, id] of pins) if (id === own && after.homes.get(other) === half) pins.set(other, half);
    for (const [other, id] of [...model.rejections]) if (id === own && half) model.rejections.push([other, half]);
  }
  const standing = new Set(work.classIds.map(([, id]) => id));
  overrule((_, id) => standing.has(id));
  for (const [id, name] of names) if (!standing.has(id)) names.delete(id) && expectSaid(name);
  return model;
}

function expectHeld({ pins, rejections, seconds, notes, names }, shown) {
  const listed = (said) => [...said].filter(([verb]) => shown.homes.has(verb));
  expect([...shown.homes.keys()]).toEqual(expect.arrayContaining(LISTED));
  expect(shown.pinned.toSorted()).toEqual([...pins.keys()].sort());
  for (const [verb, id] of pins) expect(shown.homes.get(verb)).toBe(id);
  expect(new Set(shown.rejections.map(String))).toEqual(new Set(rejections.map(String)));
  for (const [verb, id] of rejections) expect([shown.homes.get(verb), shown.seconds.get(verb)]).not.toContain(id);
  for (const [verb, id] of listed(seconds)) {
    expect(shown.seconds.get(verb)).toBe(id);
    expect(shown.homes.get(verb)).not.toBe(id);
  }
  for (const [verb, note] of shown.notes) expect(note).toBe(notes.get(verb));
  for (const [id, name] of shown.names)
    if (names.has(id)) expect(name).toBe(names.get(id));
    else for (const verb of name.replace(/′$/, '').split(', ')) expect(shown.homes.get(verb), name).toBe(id);
}

function expectExactNotice({ moved, renamed }, before, after) {
  const nameOf = (id) => before.names.get(id) ?? after.names.get(id);
  const moves = VERBS.filter((verb) => before.homes.get(verb) !== after.homes.get(verb)).map((verb) => ({
    verb,
    from: nameOf(before.homes.get(verb)),
    to: nameOf(after.homes.get(verb)),
  }));
  const byVerb = (a, b) => a.verb.localeCompare(b.verb);
  expect(moved.toSorted(byVerb)).toEqual(moves.sort(byVerb));
  const names = [...after.names].map(([id, to]) => ({ from: nameOf(id), to }));
  expect(renamed).toEqual(names.filter(({ from, to }) => from !== to));
}

function editOf([kind, verb, other, name], tab) {
  const classOf = (each) => (tab.entry(each) ?? tab.entry('load')).class;
  const [own, theirs] = [classOf(verb), classOf(other)];
  const [kept, from] = tab.work.rejections[0] ?? [verb, own];
  const edits = {
    move: { verbs: [verb], to: theirs },
    start: { name, list: verb },
    unpin: { verb },
    reject: { verb, class: own },
    refuse: { type: 'reject', verb, class: theirs },
    allow: { verb: kept, class: from },
    second: { verb, class: theirs },
    note: {
      verb: tab.entry(verb) ? verb : 'load',
      note: other,
      was: (tab.entry(verb) ?? tab.entry('load')).note ?? '',
    },
    rename: { class: own, name },
    merge: { class: own, into: theirs },
    split: { class: own },
    run: { method: verb < 'd' ? 'schulte-im-walde' : 'auto', k: other < 'm' ? undefined : 7 },
  };
  return { type: kind, ...edits[kind] };
}

const SEEDS = [10, 20, 27, 31];

test.for(SEEDS)('decisions hold, names are true and notices are exact, in random sequence %i', async (seed) => {
  let { tab, work } = await village({ verbs: LISTED });
  const verb = fc.constantFrom(...VERBS);
  const name = fc.constantFrom('__proto__', 'Motion', '=1+1', 'load, pack', 'Ärger');
  const steps = fc.sample(fc.tuple(fc.constantFrom(...KINDS), verb, verb, name), { seed, numRuns: 80, unbiased: true });
  const blank = { pins: new Map(), rejections: [], seconds: new Map(), notes: new Map(), names: new Map() };
  const history = [{ model: blank, shown: seen(tab.work) }];
  let [now, acknowledged] = [0, 0];

  for (const step of steps) {
    const [before, revision] = [seen(tab.work), tab.work.revision];
    const edit = editOf(step, tab);
    if (edit.type === 'restart') {
      await tab.close();
      tab = await connect([], { work });
    } else await tab.edit(edit).catch((error) => expect(error.message).toMatch(/^400 /));
    const after = seen(await tab.ask('work'));
    if (tab.work.revision > revision) {
      acknowledged++;
      expectExactNotice(tab.work, before, after);
      now += edit.type === 'undo' ? -1 : 1;
      if (edit.type !== 'undo' && edit.type !== 'redo')
        history.splice(now, Infinity, {
          model: decide(history[now - 1].model, edit, before, after, tab.work),
          shown: after,
        });
    }
    expectHeld(history[now].model, after);
    expect([after.names, after.homes, after.seconds]).toEqual([
      history[now].shown.names,
      history[now].shown.homes,
      history[now].shown.seconds,
    ]);
  }
  expect(acknowledged).toBeGreaterThan(40);
});
