import { highlight, type Token } from '@/lib/content/highlight';

const escape = (text: string): string => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

function tokenHtml({ text, className }: Token): string {
  return className ? `<span class="${className}">${escape(text)}</span>` : escape(text);
}

/** One string of HTML, so that React has no tree of tokens to send or to hydrate. */
export async function Highlighted({ code, lang = 'ts' }: { code: string; lang?: 'ts' | 'tsx' }) {
  const lines = await highlight(code, lang);
  const html = lines.map((tokens) => `<span>${tokens.map(tokenHtml).join('')}</span>`).join('\n');
  return <code dangerouslySetInnerHTML={{ __html: html }} />;
}
