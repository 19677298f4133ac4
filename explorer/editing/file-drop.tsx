import type { JSX } from 'preact';

/** A file, and its name with any folders that it was dropped in. */
export type Dropped = readonly [path: string, file: File];

interface Props {
  readonly label: string;
  /** Whether a click picks a folder. */
  readonly folder?: boolean;
  readonly onFiles: (files: Dropped[]) => unknown;
}

const isHidden = (name: string): boolean => name.startsWith('.');

async function filesIn(entry: FileSystemEntry): Promise<Dropped[]> {
  if (entry.isFile)
    return [
      [entry.fullPath.slice(1), await new Promise((...settle) => (entry as FileSystemFileEntry).file(...settle))],
    ];
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const files: Dropped[][] = [];
  for (;;) {
    // A folder is read a batch at a time.
    const batch = await new Promise<FileSystemEntry[]>((...settle) => reader.readEntries(...settle));
    if (batch.length === 0) return files.flat();
    for (const child of batch) if (!isHidden(child.name)) files.push(await filesIn(child));
  }
}

async function filesOf({ items }: DataTransfer): Promise<Dropped[]> {
  const found = [...items].map((item): Dropped[] | Promise<Dropped[]> => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    return entry?.isDirectory ? filesIn(entry) : file ? [[file.name, file]] : [];
  });
  return (await Promise.all(found)).flat();
}

function picked(input: HTMLInputElement): Dropped[] {
  const files = [...(input.files ?? [])].map((file): Dropped => [file.webkitRelativePath || file.name, file]);
  // So that the same file, edited, can be chosen again.
  input.value = '';
  return files.filter(([path]) => !path.split('/').slice(1).some(isHidden));
}

/** A place to drop files or folders on, or to click for choosing them. */
export const FileDrop = ({ label, folder, onFiles }: Props): JSX.Element => (
  <label
    class={folder ? 'drop slim' : 'drop'}
    onDrop={async (event) => {
      event.preventDefault();
      if (event.dataTransfer?.types.includes('Files')) onFiles(await filesOf(event.dataTransfer));
    }}
  >
    {label}
    <input
      type="file"
      multiple
      {...(folder && { webkitdirectory: true })}
      onChange={({ currentTarget }) => currentTarget.files?.length && onFiles(picked(currentTarget))}
    />
  </label>
);

/** A browser would leave the page to show a file that is dropped beside its place. */
export function ignoreStrayDrops(): void {
  for (const type of ['dragover', 'drop'] as const)
    addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes('Files') || (event.target as Element).closest('.drop')) return;
      event.preventDefault();
      event.dataTransfer.dropEffect = 'none';
    });
}
