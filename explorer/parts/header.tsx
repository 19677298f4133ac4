import type { JSX } from 'preact';
import { useEditor } from '../editing/editor.ts';
import { UndoButtons } from '../editing/undo-buttons.tsx';
import { href } from '../route.ts';
import { switchTheme } from '../theme.ts';
import { Search } from './search.tsx';

interface Props {
  readonly current: string;
  readonly tabs: readonly (readonly [view: string, title: string])[];
}

export function Header({ current, tabs }: Props): JSX.Element {
  const editor = useEditor();
  return (
    <header class="masthead">
      <button type="button" class="skip" onClick={() => document.querySelector('main')?.focus()}>
        Skip the menu
      </button>
      <span class="wordmark">Verbarium</span>
      <nav aria-label="Views">
        {tabs.map(([view, title]) => (
          <a key={view} href={href(view)} aria-current={view === current ? 'page' : undefined}>
            {title}
          </a>
        ))}
      </nav>
      {tabs.length > 0 && <Search />}
      {editor?.work && <UndoButtons />}
      <button
        type="button"
        class="quiet"
        aria-label="Switch between light and dark"
        title="Light or dark"
        onClick={switchTheme}
      >
        ◐
      </button>
    </header>
  );
}
