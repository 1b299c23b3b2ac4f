import { documentOf } from './document';
import { describeOrder, type Kit, type Order, type Runtime } from './kit';

/** The file runs with no sandbox, so it is at least kept from loading or posting anything. */
const POLICY = [
  "default-src 'none'",
  "script-src 'unsafe-inline' 'unsafe-eval'",
  "style-src 'unsafe-inline'",
  'img-src data:',
  "form-action 'none'",
].join('; ');

/** One file that plays offline. The game's files go in as JSON, which modules.ts runs. */
export function htmlFile(kit: Kit, { script, style }: Runtime, order: Order): string {
  const shipped = Object.fromEntries(kit.editable.map((file) => [file, kit.sources[file]]));
  const { edited, chosen, page } = describeOrder(kit, order);
  const download = { files: { ...shipped, ...edited }, edited: Object.keys(edited), chosen, page };
  // With no `<` at all, nothing that a reader wrote can end the element or open a comment.
  const json = JSON.stringify(download, null, 1).replaceAll('<', '\\u003c');

  return documentOf(
    order.locale,
    kit.words[order.locale].title,
    `<meta http-equiv="Content-Security-Policy" content="${POLICY}" />\n<style>${style}</style>`,
    `<script type="application/json" id="modules">${json}</script>\n<script>${script}</script>`,
  );
}
