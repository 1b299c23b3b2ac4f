// The workshop is a view of the lesson's own page, which next.config.mjs serves at both addresses.

export const WORKSHOP_SUFFIX = '/workshop';

/** Runs before the first paint, so that the lesson's text never flashes in the workshop. */
export const VIEW_SCRIPT = `document.documentElement.dataset.view=location.pathname.endsWith('${WORKSHOP_SUFFIX}')?'workshop':'lesson'`;

/** A listing's address: on this page, or in the workshop if the lesson does not show it. */
export function listingHref(id: string): string {
  const { pathname } = location;
  const isHere = pathname.endsWith(WORKSHOP_SUFFIX) || document.getElementById(id);
  return isHere ? `#${id}` : `${pathname}${WORKSHOP_SUFFIX}#${id}`;
}
