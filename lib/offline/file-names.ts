// A page names its scripts and styles, and they name all that they may load later. Following those
// names finds everything that a page can ask for, with no list to keep.

const BUILT = /static\/(?:chunks|media)\/[\w.~-]+\.\w+/g;
const BESIDE_STYLES = /(?<=url\(["']?\.\.\/)media\/[\w.~-]+\.\w+/g;
// With a host before it, the address is a social preview's, which no reader's browser asks for.
const GENERATED = /(?<![\w\]])\/generated\/[0-9a-f]{10}-[\w.-]+\.\w+/g;

// Next cuts a page's data into several scripts, even in the middle of a name.
const SEAM = /"\]\)<\/script><script>self\.__next_f\.push\(\[1,"/g;
const FOR_OLD_BROWSERS = /<script[^>]* noModule[^>]*>/g;
const OLD_FONT = /\.(?:woff|ttf)$/;

export const isFile = (path: string): boolean => /^\/(?:_next\/static|generated)\//.test(path);
export const isPicture = (path: string): boolean => /\.(?:webp|png|jpe?g|gif|avif)$/.test(path);

/** Too heavy to fetch on the chance of its use. Such a file is published as `optional-<name>`. */
export const isOptional = (path: string): boolean => /^\/generated\/\w+-optional-/.test(path);

/** The paths of the files that `text`, a page, script, stylesheet or JSON, names. */
export function filesNamedIn(text: string): string[] {
  const source = text.replace(SEAM, '').replace(FOR_OLD_BROWSERS, '');
  const find = (pattern: RegExp, prefix: string) =>
    (source.match(pattern) ?? []).map((name) => prefix + name);
  const paths = [
    ...find(BUILT, '/_next/'),
    ...find(BESIDE_STYLES, '/_next/static/'),
    ...find(GENERATED, ''),
  ];
  return [...new Set(paths)].filter((path) => !OLD_FONT.test(path));
}
