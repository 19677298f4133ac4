import { InputError } from '../core/errors.ts';

type Access = 'read' | 'write';
type Advice = readonly [problem: string, remedy: string];

const CHECK_PATH = 'Check the path.';
const ELSEWHERE = 'Choose another place for the output.';
const FULL: Advice = ['The disk is full.', 'Make room, or choose a place on another disk.'];
const UNREADABLE: Advice = ['You have no permission to read this.', 'Change its permissions, or use a copy.'];
const UNWRITABLE: Advice = ['You have no permission to write here.', ELSEWHERE];
const NOT_A_FOLDER: Advice = ['A part of this path is a file, not a folder.', CHECK_PATH];
const EITHER: Record<string, Advice> = {
  EISDIR: ['This is a folder, not a file.', 'Name a file.'],
  ENOTDIR: NOT_A_FOLDER,
  ELOOP: ['This link leads round in a circle.', CHECK_PATH],
  ENAMETOOLONG: ['This name is too long.', CHECK_PATH],
  EBUSY: ['Another program, such as Excel, has this file open.', 'Close it there and try again.'],
};
const ADVICE: Record<Access, Record<string, Advice>> = {
  read: { ...EITHER, ENOENT: ['There is no such file or folder.', CHECK_PATH], EACCES: UNREADABLE, EPERM: UNREADABLE },
  write: {
    ...EITHER,
    ENOENT: ['Nothing can be written here.', ELSEWHERE],
    EEXIST: NOT_A_FOLDER,
    EACCES: UNWRITABLE,
    EPERM: ['You have no permission to write here, or another program has the file open.', ELSEWHERE],
    EROFS: ['This disk is read-only.', ELSEWHERE],
    ENOSPC: FULL,
    EDQUOT: FULL,
    EFBIG: ['The file would be larger than this disk or account allows.', ELSEWHERE],
  },
};

/** What to throw for an error met on `file`: an `InputError` if the system refused, and otherwise the error itself. */
export function fileError(error: unknown, file: string, access: Access): unknown {
  if (!(error instanceof Error && 'syscall' in error && 'code' in error)) return error;
  const [problem, remedy] = ADVICE[access][String(error.code)] ?? [
    `The system could not ${access} this (${error.code}).`,
    'Check the path and the disk.',
  ];
  return new InputError(problem, remedy, { file }, { cause: error });
}

const guarded =
  (access: Access) =>
  async <Result>(file: string, action: () => Promise<Result> | Result): Promise<Result> => {
    try {
      return await action();
    } catch (error) {
      throw fileError(error, file, access);
    }
  };

/** Runs an action on a file, and words the system's refusal for the user. */
export const reading = guarded('read');
export const writing = guarded('write');
