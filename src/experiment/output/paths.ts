import { isAbsolutePath } from '../../core/paths.ts';
import { sharedNamer } from '../../io/sources.ts';
import type { SpecFile } from '../spec/read.ts';

const FILE_SETTINGS = ['source', 'table', 'gold', 'verbs', 'seeds'];

function filesIn(value: unknown, setting = ''): string[] {
  if (typeof value === 'string') return FILE_SETTINGS.includes(setting) ? [value] : [];
  if (Array.isArray(value)) return value.flatMap((item) => filesIn(item, setting));
  return Object.entries(value ?? {}).flatMap(([name, inner]) => filesIn(inner, name));
}

/** Shortens a spec's absolute paths wherever a text quotes them, since a study's folder is passed on. */
export function pathShortener({ content }: SpecFile): (text: string) => string {
  const paths = [...new Set(filesIn(content).filter(isAbsolutePath))].sort((a, b) => b.length - a.length);
  const nameOf = sharedNamer(paths);
  return (text) =>
    paths.reduce((rest, path) => {
      const name = (): string => nameOf(path);
      // Between double quotes, a spec has a backslash doubled.
      return rest.replaceAll(path, name).replaceAll(path.replaceAll('\\', '\\\\'), name);
    }, text);
}
