import { render } from 'preact';
import { App } from './app.tsx';
import { Workbench } from './editing/workbench.tsx';
import { isReport, openReport } from './report.ts';
import { restoreTheme } from './theme.ts';

restoreTheme();
const app = isReport() ? (
  await openReport().then(
    (lexicon) => <App lexicon={lexicon} />,
    (error) => (
      <main>
        <p role="alert">{error.message}</p>
      </main>
    ),
  )
) : (
  <Workbench />
);
const root = document.getElementById('app') as HTMLElement;
root.replaceChildren();
render(app, root);
