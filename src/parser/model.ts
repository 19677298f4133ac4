import { open } from 'node:fs/promises';
import { basename } from 'node:path';
import { InputError } from '../core/errors.ts';
import { commandName, offPage, optionName } from '../core/options.ts';
import { packageFile } from '../core/package-files.ts';
import { quoted } from '../core/wording.ts';
import { reading } from '../io/system-errors.ts';
import type { Knowledge } from './knowledge.ts';
import { BUILT_IN_LANGUAGES, UNKNOWN_LANGUAGE } from './languages.ts';
import { decodeContent, openModelFile } from './model-file.ts';

/** No model is nearly so large, so a larger file is refused by its opening, unread. */
const LARGEST_MODEL = 2 ** 28;

/** A trained parser. It is plain data over shared memory, so it goes to a worker as it is, without a copy. */
export interface Model {
  /** A code such as `en`. */
  readonly language: string;
  /** `en` for a built-in model, otherwise its file's name. */
  readonly name: string;
  /** The SHA-256 of its content, in hexadecimal. */
  readonly checksum: string;
  readonly content: SharedArrayBuffer;
}

export interface ModelChoice {
  /** A built-in model's language; `en` when neither is given. */
  readonly lang?: string;
  /** A file that `train` wrote. */
  readonly model?: string;
}

const decoded = new WeakMap<SharedArrayBuffer, Knowledge>();

export function knowledgeOf({ content }: Pick<Model, 'content'>): Knowledge {
  const knowledge = decoded.get(content) ?? decodeContent(content);
  decoded.set(content, knowledge);
  return knowledge;
}

async function readModelFile(file: string): Promise<Uint8Array> {
  const handle = await open(file);
  try {
    return (await handle.stat()).size > LARGEST_MODEL ? (await handle.read()).buffer : await handle.readFile();
  } finally {
    await handle.close();
  }
}

export async function loadModel({ lang, model }: ModelChoice = {}): Promise<Model> {
  const name = model === undefined ? (lang ?? 'en') : basename(model);
  if (model === undefined && !BUILT_IN_LANGUAGES.includes(name)) {
    throw new InputError(
      `There is no built-in parser for the language ${quoted(name)}.`,
      offPage(
        `Use ${optionName('language', 'en')} or ${optionName('language', 'de')}, or make a parser with ${commandName('train')} and give it as ${optionName('model')}.`,
        'Choose English or German.',
      ),
    );
  }
  const file = model ?? packageFile(`models/${name}.model`);
  const { content, checksum } = openModelFile(await reading(file, () => readModelFile(file)), file);
  const { language } = knowledgeOf({ content });
  if (lang !== undefined && language !== UNKNOWN_LANGUAGE && lang !== language) {
    throw new InputError(
      `This is a parser for "${language}", not ${quoted(lang)}.`,
      `Leave ${optionName('language')} out.`,
      { file },
    );
  }
  return { language: lang ?? language, name, checksum, content };
}
