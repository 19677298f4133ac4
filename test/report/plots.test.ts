import fc from 'fast-check';
import { SaxesParser } from 'saxes';
import { expect, test } from 'vitest';
import { nearestRows } from '../../src/algebra/nearest.ts';
import { euclideanWard } from '../../src/cluster/ward.ts';
import { seededRandom } from '../../src/core/random.ts';
import { markup } from '../../src/io/markup.ts';
import { plotFiles } from '../../src/report/exports/formats.ts';
import { pngOf } from '../../src/report/exports/png.ts';
import { drawDendrogram, groupsAt } from '../../src/report/plots/dendrogram.ts';
import { layOutMap } from '../../src/report/plots/map-layout.ts';
import { overviewWith } from './findings.ts';

/** The elements of well-formed XML, each with the text that follows its tag. */
function elementsOf(xml) {
  const elements = [];
  const parser = new SaxesParser();
  parser.on('opentag', ({ name, attributes }) => elements.push({ tag: name, ...attributes, text: '' }));
  parser.on('text', (text) => {
    elements.at(-1).text += text;
  });
  parser.write(String(xml).trim()).close();
  return elements;
}

const chain = (size) =>
  Array.from({ length: size - 1 }, (_, i) => ({
    left: i === 0 ? 0 : size + i - 1,
    right: i + 1,
    height: 2 ** Math.min(i, 9),
    size: i + 2,
  }));
const numbered = (size) => Array.from({ length: size }, (_, i) => `v${i}`);

test('any text stays text in an element and in an attribute', () => {
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...'<>&"\'/a]\n\r\t😀') }), (text) => {
      expect(elementsOf(markup`<a b="${text}">${text}</a>`)).toEqual([{ tag: 'a', b: text, text }]);
    }),
    { seed: 1 },
  );
  expect(elementsOf(markup`<a>${'\0\ud800'}</a>`)[0].text).toBe('\ufffd\ufffd');
});

test('merges stand at their true heights', () => {
  const branches = elementsOf(drawDendrogram({ dendrogram: chain(4), verbs: numbered(4) })).filter(
    (part) => part.tag === 'path' && part['data-node'],
  );
  const [base] = /[\d.]+/.exec(branches[0].d);
  const lengths = branches.map(({ d }) => base - /H([\d.]+)/.exec(d)[1]);
  expect(lengths.map((length) => Number((length / lengths[0]).toFixed(2)))).toEqual([1, 2, 4]);
});

test('a cut that is dragged to where it is drawn leaves the same groups', () => {
  for (let cut = 1; cut <= 6; cut++) {
    const plot = { dendrogram: chain(6), verbs: numbered(6), cut };
    const parts = elementsOf(drawDendrogram(plot));
    const x = Number(/[\d.]+/.exec(parts.find((part) => part['stroke-dasharray']).d)[0]);
    expect(groupsAt(plot, x)).toBe(cut);
    expect(parts.filter((part) => part.tag === 'rect' && part['data-node'])).toHaveLength(cut);
  }
});

test('a very deep tree is folded to the rows that there is room for', () => {
  const parts = elementsOf(drawDendrogram({ dendrogram: chain(20_000), verbs: numbered(20_000), rows: 50 }));
  const labels = parts.filter(({ text }) => text.startsWith('v')).map(({ text }) => text);
  expect(labels).toHaveLength(50);
  expect(labels[0]).toBe('v0, v1 +19949');
});

test.for([1, 2, 3])('the plots of %i verbs are well formed, with no NaN', async (size) => {
  const verbs = numbered(size).map((verb) => `<${verb}&`);
  const dendrogram = chain(size).map((merge) => ({ ...merge, height: 0 }));
  const plots = {
    dendrogram,
    points: layOutMap(
      dendrogram,
      verbs.map(() => []),
      1,
    ),
    traits: [],
    shares: [[]],
  };
  for (const { title, draw } of plotFiles(overviewWith([['</svg>', verbs]]), plots)) {
    expect(draw()).not.toMatch(/NaN|Infinity/);
    expect(elementsOf(draw()).map(({ text }) => text)).toContain(title === 'Heat map' ? '</svg>' : verbs[0]);
  }
});

test('a PNG is twice the size of its plot, and shows its text', async () => {
  const [one, other] = await Promise.all(
    ['go', 'ja'].map(async (verb) =>
      Buffer.from(await pngOf(String(drawDendrogram({ dendrogram: [], verbs: [verb], width: 200 })))),
    ),
  );
  expect(one.readUInt32BE(16)).toBe(400);
  expect(one.equals(other)).toBe(false);
});

test('on the map, a verb’s nearest point is nearly always of its own group', () => {
  const [rows, columns, groups] = [300, 30, 15];
  const random = seededRandom(1);
  const values = Float32Array.from(
    { length: rows * columns },
    (_, i) => Number(Math.floor(i / columns) % groups === i % columns) + 0.4 * random(),
  );
  const vectors = { rows, columns, values };
  const nearest = nearestRows(vectors, 10).rows;
  const neighbours = Array.from({ length: rows }, (_, row) => [...nearest.slice(10 * row, 10 * row + 10)]);
  const points = layOutMap(euclideanWard(vectors), neighbours, 1);
  const atHome = points.filter(([x, y], row) => {
    const distances = points.map(([u, v], other) => (other === row ? 9 : Math.hypot(x - u, y - v)));
    return distances.indexOf(Math.min(...distances)) % groups === row % groups;
  });
  expect(atHome.length / rows).toBeGreaterThan(0.95);
});
