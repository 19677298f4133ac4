// A browser may forbid its storage or find it full. The page then only remembers less.

export function recall<Value>(key: string): Value | undefined {
  try {
    return JSON.parse(localStorage.getItem(`verbarium ${key}`) ?? 'null') ?? undefined;
  } catch {
    return undefined;
  }
}

/** Keeps a value over a reload, or with none forgets it. */
export function remember(key: string, value: unknown): void {
  try {
    if (value === undefined) localStorage.removeItem(`verbarium ${key}`);
    else localStorage.setItem(`verbarium ${key}`, JSON.stringify(value));
  } catch {}
}
