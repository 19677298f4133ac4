import { createHash } from 'node:crypto';
import { Markup, markup } from '../io/markup.ts';
import { PAGE_STYLES } from './page-styles.ts';

interface Page {
  readonly title: string;
  readonly body: Markup;
  /** Added to the styles that all pages share. */
  readonly styles?: string;
  readonly script?: string;
}

const ICON = `data:image/svg+xml,${encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 16"><rect width="16" height="16" rx="3" fill="#17558c"/>' +
    '<path d="M4 4l4 8 4-8" fill="none" stroke="#fff" stroke-width="2"/></svg>',
)}`;

/** A page in one file. The browser lets it run only its own script, and fetch nothing from elsewhere. */
export function htmlPage({ title, body, styles = '', script = '' }: Page): string {
  const policy = [
    "default-src 'none'",
    `script-src 'sha256-${createHash('sha256').update(script).digest('base64')}'`,
    "style-src 'unsafe-inline'",
    'img-src data: blob:',
    // The library that writes xlsx compresses in a worker.
    'worker-src blob:',
    "connect-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
  ];
  return markup`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="generator" content="Verbarium">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}">
<title>${title}</title>
<link rel="icon" href="${ICON}">
<style>${new Markup(PAGE_STYLES + styles)}</style>
${body}
${script && markup`<script type="module">${new Markup(script)}</script>`}
`.source;
}
