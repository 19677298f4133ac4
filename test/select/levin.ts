import { resolve } from 'node:path';
import { packageFile } from '../../src/core/package-files.ts';
import { readClassification, readMatrix } from '../../src/io/tables/read.ts';

/** The English paper's 220 features for the verbs of its 13 classes. */
export const FEATURES_FILE = resolve(import.meta.dirname, 'fixtures/features.tsv');
export const features = await readMatrix(FEATURES_FILE);

const classes = await readClassification(packageFile('gold/levin-13.tsv'));

/** These classes, with all their verbs or the first few. */
export const levin = (names = [...classes.keys()].join(' '), verbs = Infinity) =>
  new Map(names.split(' ').map((name) => [name, classes.get(name).slice(0, verbs)]));
