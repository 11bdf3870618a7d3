import { createHash } from 'node:crypto';
import type { VNode } from 'preact';
import { renderToStaticMarkup } from 'preact-render-to-string';
import { printable } from '../../base/text.ts';

/** The bundles of browser/main.tsx and browser/page.css, which scripts/build.mjs puts in. */
declare const PAGE_SCRIPT: string;
declare const PAGE_STYLE: string;

/** The only script that a page may run. */
export function scriptElement(): string {
  return `<script>${PAGE_SCRIPT}</script>`;
}

/** One self-contained page. It holds no time and no random id, so the same report gives the same bytes. */
export function documentOf(title: string, body: VNode, scripts: readonly string[]): string {
  const hashOf = (text: string): string => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;
  const policy = [
    "default-src 'none'",
    `script-src ${hashOf(PAGE_SCRIPT)}`,
    `style-src ${hashOf(PAGE_STYLE)}`,
    'img-src data:',
    "base-uri 'none'",
    "form-action 'none'",
  ];
  return [
    '<!doctype html>',
    '<html lang="en">',
    '<meta charset="utf-8">',
    `<meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}">`,
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    // Without an icon of its own, a page that is served asks for /favicon.ico.
    '<link rel="icon" href="data:,">',
    markupOf(<title>{title}</title>),
    `<style>${PAGE_STYLE}</style>`,
    markupOf(body),
    ...scripts,
    '</html>\n',
  ].join('\n');
}

function markupOf(element: VNode): string {
  return printable(renderToStaticMarkup(element));
}
