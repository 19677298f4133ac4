import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { foldWord } from '../../src/core/spelling.ts';

export interface Choice {
  readonly text: string;
  readonly hint: string;
  readonly pick: () => void;
}

const MOST_CHOICES = 12;

/** The choices that hold what was typed: an exact match first, then those that begin with it, or have a word that does. */
export function matching(choices: readonly Choice[], typed: string): Choice[] {
  const key = foldWord(typed);
  const rank = (text: string): number =>
    [text === key, text.startsWith(key), text.includes(` ${key}`), text.includes(key), true].indexOf(true);
  return choices
    .map((choice) => ({ choice, rank: rank(foldWord(choice.text)) }))
    .filter(({ rank }) => rank < 4)
    .sort((a, b) => a.rank - b.rank)
    .slice(0, MOST_CHOICES)
    .map(({ choice }) => choice);
}

interface Props {
  readonly label: string;
  readonly choices: (typed: string) => readonly Choice[];
  /** Lists choices before anything is typed. */
  readonly open?: boolean;
}

/** A text field that offers choices as one types. */
export function Combobox({ label, choices, open }: Props): JSX.Element {
  const id = useId();
  const [typed, setTyped] = useState('');
  const [active, setActive] = useState(0);
  const listed = open || typed.trim() !== '';
  const offered = listed ? choices(typed.trim()) : [];

  const type = (text: string): void => {
    setTyped(text);
    setActive(0);
  };
  const pick = (choice?: Choice): void => {
    if (!choice) return;
    type('');
    choice.pick();
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === 'Escape') type('');
    if (!['Enter', 'ArrowDown', 'ArrowUp'].includes(event.key) || event.isComposing) return;
    event.preventDefault();
    if (event.key === 'Enter') pick(offered[active]);
    else setActive((active + (event.key === 'ArrowDown' ? 1 : offered.length - 1)) % offered.length || 0);
  };

  return (
    <div class="combobox">
      <input
        role="combobox"
        aria-label={label}
        placeholder={label}
        aria-expanded={offered.length > 0}
        aria-controls={id}
        aria-activedescendant={offered.length > 0 ? `${id}-${active}` : undefined}
        autocomplete="off"
        spellcheck={false}
        value={typed}
        onInput={(event) => type(event.currentTarget.value)}
        onKeyDown={onKeyDown}
      />
      <div class="choices" hidden={!listed}>
        <div role="listbox" id={id} aria-label={label} hidden={offered.length === 0}>
          {offered.map((choice, i) => (
            <div
              key={i}
              id={`${id}-${i}`}
              role="option"
              tabIndex={-1}
              aria-selected={i === active}
              onMouseDown={(event) => {
                // The field keeps the focus.
                event.preventDefault();
                pick(choice);
              }}
            >
              <span class="word">{choice.text}</span> <span class="faint">{choice.hint}</span>
            </div>
          ))}
        </div>
        {offered.length === 0 && <p role="status">Nothing matches.</p>}
      </div>
    </div>
  );
}
