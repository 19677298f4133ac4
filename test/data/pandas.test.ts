import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { find, index } from '../../src/index.ts';
import { scratchFolder, shared } from '../helpers.ts';

const SCRIPT = `
import json, sys, pandas as pd
folder = sys.argv[1]
uses, participles, sentences, documents, profile = (
    pd.read_parquet(f"{folder}/index/{name}.parquet") for name in ["uses", "participles", "sentences", "documents", "profile"])
joined = uses.merge(sentences, on=["document_id", "sentence_id"]).merge(documents, on="document_id")
frames = profile[profile.kind == "frame"].set_index(["verb", "frame"])["count"]
tables = [pd.read_csv(f"{folder}/give.csv"), pd.read_excel(f"{folder}/give.xlsx"), pd.read_parquet(f"{folder}/give.parquet")]
print(json.dumps({
    "joined": len(joined) == len(uses),
    "frames": uses.groupby(["lemma", "frame"]).size().to_dict() == frames.to_dict(),
    "tokens": int(documents.tokens.sum()),
    "genres": sorted(documents.genre.unique())[:2],
    "participles": len(participles) > 100,
    "pps": int(uses.pps.map(len).sum()) == int(profile[(profile.kind == "head") & profile.slot.str.startswith("pp:")]["count"].sum()),
    "rows": [len(table) for table in tables],
    "forms": [sorted({row.sentence.lstrip("'")[row.start:row.end].lower() for row in table.itertuples()} & {"gave", "given"}) for table in tables],
    "lengths": len({table.object_length.sum() for table in tables}),
}))`;

test("pandas opens an index's tables and find's, and they agree", async () => {
  const folder = scratchFolder();
  const source = [join(folder, 'index')];
  const { words } = await index([shared('data/en/treebanks/en_gum-ud-dev.conllu.xz')], { out: source[0] });
  let count = 0;
  for (const ending of ['csv', 'xlsx', 'parquet'])
    ({ count } = await find(['give'], { source, out: join(folder, `give.${ending}`) }));
  expect(count).toBeGreaterThan(10);
  const output = execFileSync(process.env.PANDAS_PYTHON ?? 'python3', ['-c', SCRIPT, folder], { encoding: 'utf8' });
  expect(JSON.parse(output)).toEqual({
    joined: true,
    frames: true,
    tokens: words,
    genres: ['academic', 'bio'],
    participles: true,
    pps: true,
    rows: [count, count, count],
    forms: Array(3).fill(['gave', 'given']),
    lengths: 1,
  });
});
