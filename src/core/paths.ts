/** On any system, since a profile may have been made on another. */
export const isAbsolutePath = (path: string): boolean => /^([/\\]|[a-z]:[/\\])/i.test(path);

/** The last few names in a path. */
export const endOfPath = (path: string, names = 1): string =>
  path.split(/[/\\]/).filter(Boolean).slice(-names).join('/');

/** A path as it may stand in a file that is passed on. An absolute one would tell of its owner's account and folders. */
export const sharedPath = (path: string): string => (isAbsolutePath(path) ? endOfPath(path) : path);
