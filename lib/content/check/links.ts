import { LOCALES, type Locale } from '../../i18n/locales';
import { unknown } from '../fault';
import { isFile } from '../files';
import type { Part } from '../outline';

/** The ids on a lesson's page, or nothing if there is no such lesson. */
export type AnchorsOf = (slug: string, locale: Locale) => string[] | undefined;

const SITE = 'http://site.invalid';
const HOME_ANCHORS = ['main', 'lessons'];
/** Those that the page adds round the text. */
const LESSON_ANCHORS = ['main', 'comments'];

/** The id that a part gives to the page. */
export function anchorOf(part: Part): string | undefined {
  if (part.kind === 'heading') return part.id;
  if (part.kind !== 'element' || part.props.again) return;
  return typeof part.props.id === 'string' ? part.props.id : undefined;
}

/** Gives the cause, if `url` leads nowhere from the page at `path`. Other sites are not visited. */
export function checkLink(url: string, path: string, anchorsOf: AnchorsOf): string | undefined {
  if (!URL.canParse(url, SITE + path)) return `"${url}" is not an address.`;
  const { origin, pathname, hash } = new URL(url, SITE + path);
  if (origin !== SITE) return;

  const anchors = anchorsAt(pathname, anchorsOf);
  if (!anchors) {
    if (isPublic(pathname)) return;
    return `the link "${url}" leads to ${pathname}, where there is no page.`;
  }
  const anchor = decoded(hash.slice(1));
  if (anchor && !anchors.includes(anchor)) {
    return `the link "${url}" is broken: ${unknown('anchor', anchor, anchors)}`;
  }
}

export function checkImage(url: string): string | undefined {
  if (url.startsWith('data:') || (url.startsWith('/') && isPublic(url))) return;
  return `there is no picture "${url}". Put it in public/, and give its path from there with a leading /.`;
}

function anchorsAt(pathname: string, anchorsOf: AnchorsOf): string[] | undefined {
  const [first, folder, slug, ...rest] = pathname.split('/').filter(Boolean);
  const locale = LOCALES.find((known) => known === first);
  if (!first || (locale && !folder)) return HOME_ANCHORS;
  if (!locale || folder !== 'lessons' || rest.length > 0) return;
  const anchors = anchorsOf(slug, locale);
  return anchors && [...anchors, ...LESSON_ANCHORS];
}

const isPublic = (path: string): boolean => isFile(`public${decoded(path)}`);

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
