// The only markup in a comment is code, between backticks.

interface Span {
  text: string;
  isCode: boolean;
}

type Block = { code: string } | { spans: Span[] };

const OPENING_FENCE = /^\s*(`{3,})[\w+#.-]*\s*$/;

/** A span ends at a run of backticks as long as the one that began it, on the same line. */
function spansOf(paragraph: string): Span[] {
  const parts = paragraph.split(/(?<!`)(`+)(?!`)(.*?[^`\n])\1(?!`)/);
  const spans: Span[] = [];
  for (let index = 0; index < parts.length; index += 3) {
    const [text, , code = ''] = parts.slice(index, index + 3);
    spans.push({ text, isCode: false }, { text: code, isCode: true });
  }
  return spans.filter((span) => span.text !== '');
}

/** A fence that is never closed runs to the end. */
export function parseComment(body: string): Block[] {
  const blocks: Block[] = [];
  let lines: string[] = [];
  let fence: string | undefined;

  function endBlock(): void {
    const text = lines.join('\n');
    if (text.trim()) blocks.push(fence ? { code: text } : { spans: spansOf(text) });
    lines = [];
  }

  for (const line of body.split('\n')) {
    const opening = fence ? undefined : OPENING_FENCE.exec(line)?.[1];
    if (opening || line.trim() === (fence ?? '')) {
      endBlock();
      fence = opening;
    } else {
      lines.push(line);
    }
  }
  endBlock();
  return blocks.length > 0 ? blocks : [{ spans: [{ text: body, isCode: false }] }];
}
