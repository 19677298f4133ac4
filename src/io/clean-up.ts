/** Ctrl-C, a request to end, and a closed terminal. */
export const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

const pending = new Set<() => void>();

function listen(on: boolean): void {
  const method = on ? 'prependListener' : 'off';
  const events: NodeJS.EventEmitter = process;
  events[method]('exit', cleanUp);
  for (const signal of STOP_SIGNALS) events[method](signal, onSignal);
}

function cleanUp(): void {
  for (const action of [...pending].reverse()) action();
  pending.clear();
  listen(false);
}

/** A program that handles the signal decides for itself whether to end. Any other ends as it would have. */
function onSignal(signal: NodeJS.Signals): void {
  if (process.listenerCount(signal) > 1) return;
  cleanUp();
  process.kill(process.pid, signal);
}

/** Runs `action` if the process exits or is stopped by a signal before the returned function is called. */
export function cleanUpOnExit(action: () => void): () => void {
  if (pending.size === 0) listen(true);
  pending.add(action);
  return () => {
    if (pending.delete(action) && pending.size === 0) listen(false);
  };
}
