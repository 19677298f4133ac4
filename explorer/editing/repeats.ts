/** Controls whose press is a decision. What lies under the pointer after one is a verb that the user has not seen yet. */
const DECIDING = 'main button:not([aria-label^=Zoom]), dialog [role=option]';

/** Makes a double click, or a key that is held down, count once. */
export function ignoreRepeats(): void {
  const stop = (event: Event): void => {
    if (!(event.target as Element).closest(DECIDING)) return;
    event.preventDefault();
    event.stopPropagation();
  };
  for (const type of ['mousedown', 'click'] as const)
    addEventListener(type, (event) => event.detail > 1 && stop(event), true);
  addEventListener('keydown', (event) => event.repeat && event.key === 'Enter' && stop(event), true);
}
