import type { Report } from './protocol';

/** The contents of dist/explorer.js and dist/explorer.css. */
export interface Assets {
  readonly script: string;
  readonly style: string;
}

/** How every page begins, so that one can be told from a file that must not be overwritten. */
export const SIGNATURE = '<!doctype html>\n<!-- Foreword Model Explorer -->\n';

async function allowing(source: string): Promise<string> {
  const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(source));
  return `'sha256-${btoa(String.fromCharCode(...new Uint8Array(digest)))}'`;
}

/** The whole page as one text. Its policy admits its own script and style sheet, and nothing else at all. */
export async function pageOf({ script, style }: Assets, report?: Report): Promise<string> {
  const policy = `default-src 'none'; script-src ${await allowing(script)}; style-src ${await allowing(style)}; base-uri 'none'; form-action 'none'`;
  const data = JSON.stringify(report ?? null).replaceAll('<', '\\u003c');
  return `${SIGNATURE}<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Foreword Model Explorer</title>
<style>${style}</style>
</head>
<body>
<script type="application/json" id="report">${data}</script>
<script>${script}</script>
</body>
</html>
`;
}
