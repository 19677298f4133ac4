export interface Place {
  readonly file?: string;
  readonly line?: number;
}

/** Receives a remark on input that is legal but probably a mistake. The library itself never prints. */
export type Warn = (message: string) => void;

/** `file:line: `, or as much of it as is known. */
export function describePlace({ file, line }: Place): string {
  if (file === undefined) return line === undefined ? '' : `line ${line}: `;
  return line === undefined ? `${file}: ` : `${file}:${line}: `;
}

/** A fault in the user's files or options, not in Verbarium: it says where, what is wrong and what to do. */
export class InputError extends Error {
  override readonly name = 'InputError';

  constructor(
    readonly problem: string,
    readonly remedy: string,
    readonly place: Place = {},
    /** With a `cause`, it is the machine that refused, and the same input may yet succeed. */
    options?: ErrorOptions,
  ) {
    super(`${describePlace(place)}${problem} ${remedy}`, options);
  }
}
