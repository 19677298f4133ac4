import { recall, remember } from './stored.ts';

const { dataset } = document.documentElement;

export function restoreTheme(): void {
  const theme = recall<string>('theme');
  if (theme) dataset.theme = theme;
}

export function switchTheme(): void {
  const dark = dataset.theme ? dataset.theme === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
  dataset.theme = dark ? 'light' : 'dark';
  remember('theme', dataset.theme);
}
