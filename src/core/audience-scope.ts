import { AsyncLocalStorage } from 'node:async_hooks';
import { once } from './once.ts';
import { type Audience, audience, setAudience } from './options.ts';

const scope = once(() => {
  const [storage, outside] = [new AsyncLocalStorage<Audience>(), audience()];
  setAudience(() => storage.getStore() ?? outside);
  return storage;
});

/** Words the messages of a job, and of all that it starts, for another audience than the rest of the process has. */
export const withAudience = <Result>(reader: Audience, job: () => Result): Result => scope().run(reader, job);
