// Measures verb uses against what others labelled, and draws samples to read: npx tsx bench/frames.ts COMMAND
//   treebank TREEBANK... [--lang L | --model M] [--trees] [--frame F]   --frame lists the disagreements about it
//   propbank dev|test [--model M]
//   sample INDEX|PARSED... [--lang L] [--seed N] [--frame F] [--size N] [--least N]   15 commonest and nad, or F
//   thesis [SOURCE...]
import { parseArgs } from 'node:util';
import { seededRandom } from '../src/core/random.ts';
import { loadModel } from '../src/parser/model.ts';
import { openSource } from '../src/profile/source.ts';
import { isIndex } from '../src/uses/folder.ts';
import { frameCosines, meanCosine, tuningVerbs } from './frames/cosines.ts';
import { roleTables, scoreRoles } from './frames/propbank.ts';
import { drawIndexed, drawUses, sheet } from './frames/samples.ts';
import { type Comparison, compareFrames, frameTable } from './frames/treebank.ts';

const COMMONEST = 15;
const DOUBLE_OBJECTS = { verbs: 50, least: 10 };
const WORST = 15;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    lang: { type: 'string' },
    model: { type: 'string' },
    trees: { type: 'boolean' },
    frame: { type: 'string' },
    seed: { type: 'string', default: '1' },
    size: { type: 'string', default: '20' },
    least: { type: 'string' },
  },
});
const [command, ...inputs] = positionals;

const COMMANDS: Readonly<Record<string, () => Promise<void>>> = {
  async treebank() {
    const model = await loadModel(values);
    const verbs: Comparison[] = [];
    for (const treebank of inputs) verbs.push(...(await compareFrames(treebank, model, values)));
    console.log(frameTable(verbs));
    for (const { labelled = '-', found = '-', context } of verbs)
      if (labelled !== found && (labelled === values.frame || found === values.frame))
        console.log(`${labelled}, found as ${found}: ${context}`);
  },

  async propbank() {
    console.log(roleTables(await scoreRoles(inputs[0], await loadModel(values))));
  },

  async sample() {
    const random = seededRandom(Number(values.seed));
    const frames = isIndex(inputs[0])
      ? await drawIndexed(inputs[0], Number(values.seed))
      : await drawUses(inputs, values.lang ?? 'en', random);
    const least = values.least === undefined ? undefined : Number(values.least);
    for (const [rank, uses] of frames.entries()) {
      if (values.frame === undefined ? rank < COMMONEST : uses.frame === values.frame)
        console.log(`${sheet(uses, Number(values.size), random, least)}\n`);
    }
    const doubles = frames.find(({ frame }) => frame === 'nad');
    if (doubles && values.frame === undefined)
      console.log(sheet(doubles, DOUBLE_OBJECTS.verbs, random, DOUBLE_OBJECTS.least));
  },

  async thesis() {
    const cosines = await frameCosines(await openSource(inputs, { language: 'de' }));
    const tuning = await tuningVerbs();
    const forTuning = cosines.filter(({ verb }) => tuning.includes(verb));
    console.log(`Mean cosine: ${meanCosine(cosines)}; tuning verbs: ${meanCosine(forTuning)}. The worst of those:`);
    for (const { verb, cosine, gaps } of forTuning.sort((a, b) => a.cosine - b.cosine).slice(0, WORST)) {
      console.log(`${cosine.toFixed(2)} ${verb}: ${gaps.join(', ')}`);
    }
  },
};

if (!Object.hasOwn(COMMANDS, command)) throw new Error(`Name a command: ${Object.keys(COMMANDS).join(', ')}.`);
await COMMANDS[command]();
