import type { JSX } from 'preact';
import { foldWord } from '../../src/core/spelling.ts';
import { useLexicon } from '../lexicon.ts';
import { type Choice, Combobox, matching } from '../parts/combobox.tsx';
import { DialogButton } from './dialog.tsx';

interface Props {
  readonly opener: string;
  readonly shortcut?: string;
  readonly title: string;
  /** The classes to offer first. */
  readonly likely?: readonly (string | undefined)[];
  readonly except?: string;
  readonly allowNew?: boolean;
  readonly onPick: (name: string) => unknown;
}

/** A button that asks for a class, which can be found by its name or by one of its verbs. */
export function ClassPicker({ likely = [], except, allowNew, onPick, ...button }: Props): JSX.Element {
  const { classes, verbs } = useLexicon();
  const othersIn = (name: string): string =>
    (classes.get(name)?.verbs ?? [])
      .filter((verb) => !name.split(', ').includes(verb))
      .slice(0, 5)
      .join(', ');
  const choices = (typed: string, close: () => void): Choice[] => {
    const choice = (text: string, hint = othersIn(text)): Choice => ({
      text,
      hint,
      pick: () => {
        close();
        onPick(text);
      },
    });
    const names = [...new Set([...likely, ...classes.keys()])].filter(
      (name): name is string => name !== undefined && name !== except,
    );
    const found = matching(
      names.map((name) => choice(name)),
      typed,
    );
    const key = foldWord(typed);
    const entry = [...verbs.values()].find(({ verb }) => foldWord(verb) === key);
    const exact = found.filter(({ text }) => foldWord(text) === key);
    // A whole verb is a better match than a part of a name: "rid" is not "stride".
    const home = entry && entry.class !== except ? [choice(entry.class, `the class of ${entry.verb}`)] : [];
    const isNew = typed && ![...classes.keys()].some((name) => foldWord(name) === key);
    const ranked = [...exact, ...home, ...found].filter(
      ({ text }, i, all) => all.findIndex((other) => other.text === text) === i,
    );
    return allowNew && isNew ? [...ranked, choice(typed, 'start a new class with this name')] : ranked;
  };
  return (
    <DialogButton {...button}>
      {(close) => (
        <Combobox
          open
          label={allowNew ? 'A class, one of its verbs, or a new name' : 'A class, or one of its verbs'}
          choices={(typed) => choices(typed, close)}
        />
      )}
    </DialogButton>
  );
}
