// A link's stay in a lesson. Its drafts stand in for the reader's, which wait in storage.

import { saveDraft } from '../editing/drafts';
import type { Edits, EditState } from '../editing/edits';
import type { Contents } from './contents';

/** What the reader had before a link, for what storage lacks: variants, and drafts that it refused. */
const beforeLink = new WeakMap<Edits, { own: EditState; stored: EditState['drafts'] }>();

const storedDrafts = (edits: Edits) => edits.stored(edits.scope!).drafts;

function ownState(edits: Edits): EditState {
  if (!edits.value.borrowed) return edits.value;
  const { own, stored } = beforeLink.get(edits)!;
  const fromOtherTabs = Object.entries(storedDrafts(edits)).filter(
    ([id, draft]) => JSON.stringify(draft) !== JSON.stringify(stored[id]),
  );
  return { ...own, drafts: { ...own.drafts, ...Object.fromEntries(fromOtherTabs) } };
}

export function borrow(edits: Edits, { drafts, variants, passages }: Contents): void {
  const own = ownState(edits);
  beforeLink.set(edits, { own, stored: storedDrafts(edits) });
  // With no code on either side, there is nothing to keep apart, and what is typed next is saved.
  const borrowed = passages.length > 0 || Object.values(own.drafts).some(Boolean);
  edits.set({ ...edits.initial, drafts, variants, borrowed, aside: edits.value.aside });
}

export function giveBack(edits: Edits): void {
  edits.set({ ...ownState(edits), aside: edits.value.aside });
}

/** The listings of which `keep` would replace a different draft. */
export function clashes(edits: Edits): string[] {
  return Object.entries(ownState(edits).drafts)
    .filter(([id, own]) => own && edits.value.drafts[id] && edits.textOf(id) !== own.text)
    .map(([id]) => id);
}

/** Makes the borrowed drafts the reader's. Their drafts of other listings come back. */
export function keep(edits: Edits): void {
  const own = ownState(edits);
  const kept = Object.entries(edits.value.drafts).filter(([, draft]) => draft);
  const refused = kept.filter(([id, draft]) => !saveDraft(edits.scope, id, draft));
  edits.set({
    ...edits.value,
    drafts: { ...own.drafts, ...Object.fromEntries(kept) },
    latest: (refused[0] ?? kept[0])?.[0] ?? own.latest,
    unsaved: refused.length > 0,
    borrowed: false,
  });
}
