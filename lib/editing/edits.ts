import { listen, stopAll } from '../listen';
import type { Overlays } from '../engine/event-log';
import { draftKey, isRisky, loadDraft, saveDraft, type Draft, type Scope } from './drafts';
import type { Project } from './listing';
import { RiskMark } from './risk-mark';
import { Store } from '../store';

export interface EditState {
  drafts: Record<string, Draft | undefined>;
  /** The variants and pitfalls that are switched on. */
  variants: string[];
  /** The listing that changed last. */
  latest: string | null;
  /** The drafts ran away last time, so they wait until the reader asks for them. */
  held: boolean;
  /** The game has the shipped code for now, as in a ranked run. */
  aside?: boolean;
  /** The browser refused to store the last draft. */
  unsaved: boolean;
  /** The drafts came in a share link. The reader's own stay in storage, untouched. */
  borrowed?: boolean;
}

/** What the reader has changed in one game, kept in the browser. */
export class Edits extends Store<EditState> {
  readonly risk = new RiskMark(() => this.storage);
  /** The listings that can stand in another's region. */
  private readonly standIns: string[];

  constructor(
    /** Replaced once, when its files arrive. */
    public project: Project,
    readonly scope: Scope = project.game,
  ) {
    super({ drafts: {}, variants: [], latest: null, held: false, unsaved: false });
    this.standIns = Object.keys(project.listings).filter(
      (id) => project.listings[id].region !== id,
    );
  }

  /** Loads the stored drafts and follows other tabs, until the returned function is called. */
  open(): () => void {
    const { scope } = this;
    if (scope === null) return () => {};
    const ids = Object.keys(this.project.listings);
    const stored = this.stored(scope);
    if (stored.latest) this.update(stored);

    const follow = ({ key }: StorageEvent) => {
      const id = ids.find((id) => key === draftKey(scope, id));
      if (!id || this.value.borrowed) return;
      this.update({ drafts: { ...this.value.drafts, [id]: loadDraft(scope, id) }, latest: id });
    };
    return stopAll(listen(window, { storage: follow }), this.risk.open());
  }

  stored(scope: string): Pick<EditState, 'drafts' | 'latest' | 'held'> {
    const ids = Object.keys(this.project.listings);
    const drafts = Object.fromEntries(ids.map((id) => [id, loadDraft(scope, id)]));
    const latest = ids.find((id) => drafts[id]) ?? null;
    return { drafts, latest, held: latest !== null && isRisky(scope) };
  }

  /** Where what happens to the present drafts is stored. */
  get storage(): Scope {
    return this.value.borrowed ? null : this.scope;
  }

  textOf(id: string): string {
    return this.value.drafts[id]?.text ?? this.project.listings[id].text;
  }

  /** Whether the draft was made on an older version of its listing. It waits for the reader's choice. */
  isOutdated(id: string): boolean {
    const draft = this.value.drafts[id];
    return draft !== undefined && draft.base !== this.project.listings[id].hash;
  }

  /** The listing that now stands in a region: an exercise's, a variant's, or the shipped one. */
  listingIn(region: string): string {
    const { listings } = this.project;
    const isOn = (id: string) =>
      listings[id].starter || this.value.variants.includes(listings[id].variant ?? '');
    return this.standIns.find((id) => listings[id].region === region && isOn(id)) ?? region;
  }

  /** An edit always shows, so it brings its listing into the game in place of any rival. */
  edit(id: string, text: string): void {
    const { region, variant, hash, text: shipped } = this.project.listings[id];
    const draft = text === shipped ? undefined : { text, base: hash };
    const saved = saveDraft(this.storage, id, draft);
    this.update({
      drafts: { ...this.value.drafts, [id]: draft },
      variants: variant ? this.including(variant) : this.clearOf([region]),
      latest: id,
      held: false,
      unsaved: !saved,
    });
  }

  switchVariants(variants: string[]): void {
    this.update({ variants });
  }

  switchOff(variant: string): void {
    this.switchVariants(this.value.variants.filter((name) => name !== variant));
  }

  release(): void {
    this.update({ held: false });
  }

  /** Puts every draft in the game, those that were held or outdated too. */
  runAll(): void {
    const ids = Object.keys(this.value.drafts);
    for (const id of ids) if (this.isOutdated(id)) this.edit(id, this.textOf(id));
    if (this.value.held) this.release();
  }

  /** The code that the reader wants the game to run. */
  overlays(): Overlays {
    if (this.value.aside) return {};
    const { listings, regions } = this.project;
    const { drafts, latest, held } = this.value;
    const first = latest ? [listings[latest].region] : [];
    const overlays: Overlays = {};
    for (const region of [...first, ...Object.keys(regions)]) {
      const id = this.listingIn(region);
      const draft = held || this.isOutdated(id) ? undefined : drafts[id];
      if (draft || id !== region) overlays[region] = (draft ?? listings[id]).text;
    }
    return overlays;
  }

  /** A listing whose draft is in the game: the one that changed last, if it is. */
  runningDraft(): string | undefined {
    const { listings } = this.project;
    return Object.entries(this.overlays())
      .map(([region, text]) => ({ id: this.listingIn(region), text }))
      .find(({ id, text }) => text !== listings[id].text)?.id;
  }

  private update(changed: Partial<EditState>): void {
    this.set({ ...this.value, ...changed });
  }

  private regionsOf(variant: string): string[] {
    const listings = Object.values(this.project.listings);
    return listings.filter((listing) => listing.variant === variant).map(({ region }) => region);
  }

  private clearOf(regions: string[]): string[] {
    return this.value.variants.filter(
      (variant) => !this.regionsOf(variant).some((region) => regions.includes(region)),
    );
  }

  private including(variant: string): string[] {
    return [...this.clearOf(this.regionsOf(variant)), variant];
  }
}
