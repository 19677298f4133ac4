import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

const root = dirname(createRequire(import.meta.url).resolve('verbarium/package.json'));

/** A file that ships with Verbarium, such as `models/en.model`. */
export const packageFile = (path: string): string => join(root, path);

/** The built form of `NAME.worker.ts`. */
export const workerFile = (name: string): string => packageFile(`dist/workers/${name}.js`);
