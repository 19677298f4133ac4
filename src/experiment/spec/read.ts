import { readFile } from 'node:fs/promises';
import { type Document, isAlias, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from 'yaml';
import type { z } from 'zod';
import { InputError } from '../../core/errors.ts';
import { inMegabytes, MEGABYTE } from '../../core/limits.ts';
import { quoted } from '../../core/wording.ts';
import { reading } from '../../io/system-errors.ts';
import { decodeText } from '../../io/text.ts';
import { shippedFile } from '../shipped.ts';
import { type Spec, specSchema } from './schema.ts';

const MOST_BYTES = MEGABYTE;
const MOST_ALIASES = 10_000;

export type Path = readonly PropertyKey[];

export interface SpecFile {
  readonly file: string;
  readonly text: string;
  /** The text as data, and the same once it is checked. */
  readonly content: unknown;
  readonly spec: Spec;
  /** An error that names a field and its line. `problem` goes on from the field's name. */
  fault(path: Path, problem: string, remedy: string): InputError;
}

/** Where the deepest part of a path stands that the text has. */
function offsetOf(document: Document, path: Path): number {
  let node: unknown = document.contents;
  let offset = 0;
  for (const step of path) {
    if (isAlias(node)) node = node.resolve(document);
    const pair = isMap(node) ? node.items.find(({ key }) => isScalar(key) && key.value === step) : undefined;
    node = isSeq(node) ? node.items[step as number] : pair?.value;
    const start = pair?.key ?? node;
    offset = (isNode(start) && start.range?.[0]) || offset;
  }
  return offset;
}

const fieldName = (path: Path): string =>
  path.map((step, i) => (typeof step === 'number' ? `[${step + 1}]` : `${i ? '.' : ''}${String(step)}`)).join('');

function problemOf(issue: z.core.$ZodIssue): [Path, string] {
  if (issue.code === 'unrecognized_keys') return [[...issue.path, issue.keys[0]], 'is no field of a spec here'];
  if (issue.input === undefined) return [issue.path, 'is missing'];
  return [issue.path, issue.input instanceof Object ? 'is wrong' : `cannot be ${quoted(String(issue.input))}`];
}

function parseSpec(text: string, file: string): SpecFile {
  const lines = new LineCounter();
  const document = parseDocument(text, { lineCounter: lines, merge: true, prettyErrors: false, logLevel: 'error' });
  const placeOf = (offset: number) => ({ file, line: Math.max(1, lines.linePos(offset).line) });
  const fault: SpecFile['fault'] = (path, problem, remedy) =>
    new InputError(`${fieldName(path) || 'The spec'} ${problem}.`, remedy, placeOf(offsetOf(document, path)));

  const [slip] = [...document.errors, ...document.warnings];
  if (slip)
    throw new InputError(
      `This is not a spec in YAML or JSON: ${slip.message}.`,
      'Indent with spaces, and put quotes around text that has a colon, a comma or a star.',
      placeOf(slip.pos[0]),
    );
  let content: unknown;
  try {
    // The copy refuses an alias that stands within its own anchor.
    content = JSON.parse(JSON.stringify(document.toJS({ maxAliasCount: MOST_ALIASES })));
  } catch (error) {
    const remedy = 'Each *name must come after the whole of its &name. Put quotes around a pattern such as "*s-*".';
    throw new InputError(`An alias cannot be followed: ${(error as Error).message.split('\n')[0]}.`, remedy, { file });
  }
  const { data: spec, error } = specSchema.safeParse(content, { reportInput: true });
  if (spec) return { file, text, content, spec, fault };
  // A misspelt field is missing too, and the misspelling is the cause.
  const issue = error.issues.find(({ code }) => code === 'unrecognized_keys') ?? error.issues[0];
  throw fault(...problemOf(issue), issue.message);
}

/** Reads and checks a spec: a paper's, by its name, or a file. */
export async function readSpec(name: string): Promise<SpecFile> {
  const file = shippedFile(name, 'experiment') ?? name;
  const bytes = await reading(file, () => readFile(file));
  if (bytes.length > MOST_BYTES)
    throw new InputError(`A spec has at most ${inMegabytes(MOST_BYTES)}.`, 'Check that it is the right file.', {
      file,
    });
  return parseSpec(decodeText(bytes), file);
}
