/** Splits `Turning [#turning]`. The id is the same in every language, so links carry across. */
export function splitHeading(text: string): { title: string; id?: string } {
  const [, title = text, id] = /^(.*?)\s*\[#([\w-]+)\]\s*$/.exec(text) ?? [];
  return { title, id };
}
