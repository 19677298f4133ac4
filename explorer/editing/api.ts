/** The server did not answer, so the request may or may not have reached it. */
export class Outage extends Error {
  constructor() {
    super('The explorer is not running, so nothing can be saved now. Start “verbarium explore” again to go on.');
  }
}

const unanswered = (): never => {
  throw new Outage();
};

/** Asks the server. A refusal becomes an error in the server's own words. */
export async function ask(path: string, fields: string[][] = [], init?: RequestInit): Promise<Response> {
  const response = await fetch(`/api/${path}?${new URLSearchParams(fields)}`, init).catch(unanswered);
  if (!response.ok) throw new Error(await response.text());
  return response;
}

export const askFor = async <Answer>(...request: Parameters<typeof ask>): Promise<Answer> =>
  (await ask(...request)).json().catch(unanswered);
