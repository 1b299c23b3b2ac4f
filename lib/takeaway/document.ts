const escapeText = (text: string): string => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

/** The HTML around either download. `head` and `scripts` are markup. */
export function documentOf(locale: string, title: string, head: string, scripts: string): string {
  return `<!doctype html>
<html lang="${locale}">
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <title>${escapeText(title)}</title>
    ${head}
  </head>
  <body>
    <div id="root"></div>
    ${scripts}
  </body>
</html>
`;
}
