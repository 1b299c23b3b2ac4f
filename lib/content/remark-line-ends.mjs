/**
 * Markdown keeps a file's CRLF inside paragraphs and code, and so would the page.
 * @this {ReturnType<typeof import('@mdx-js/mdx').createProcessor>}
 */
export default function remarkLineEnds() {
  const parse = this.parser;
  if (parse) this.parser = (text, file) => parse(text.replaceAll('\r\n', '\n'), file);
}
