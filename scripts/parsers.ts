// Rebuilds models/LANGUAGE.model: NODE_OPTIONS=--max-old-space-size=8000 npx tsx scripts/parsers.ts LANGUAGE DATA_FOLDER
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readIrregularVerbs } from '../src/api/train.ts';
import { packageFile } from '../src/core/package-files.ts';
import { DEFAULT_RANDOM_SEED, seededRandom } from '../src/core/random.ts';
import { openCorpus } from '../src/corpus/corpus.ts';
import { readTreebank } from '../src/corpus/treebank.ts';
import { encodeModel } from '../src/parser/model-file.ts';
import { learnLanguage } from '../src/parser/training/train.ts';
import { GERMAN } from './parsers/de.ts';
import { ENGLISH } from './parsers/en.ts';
import { parseReviser, prepareTreebank } from './parsers/recipe.ts';

const [language, data] = process.argv.slice(2);
const recipe = { en: ENGLISH, de: GERMAN }[language];
if (!recipe || !data) throw new Error('Give en or de, and the data folder.');

const random = seededRandom(DEFAULT_RANDOM_SEED);
const files = recipe.treebanks.map((name) => join(data, language, 'treebanks', `${name}.conllu.xz`));
const treebank = prepareTreebank(await readTreebank(files), recipe, random);
let lastStage = '';
const knowledge = await learnLanguage(
  {
    language,
    treebank,
    raw: (await openCorpus([join(data, language, 'corpus')])).blocks(),
    irregular: await readIrregularVerbs(packageFile(`models/${language}.verbs.txt`)),
    curriculum: recipe.curriculum,
    revise: parseReviser(treebank, recipe, random),
  },
  {
    onProgress({ stage }) {
      if (stage !== lastStage) console.log(stage);
      lastStage = stage;
    },
  },
);
writeFileSync(packageFile(`models/${language}.model`), encodeModel(knowledge));
