import type { Edits } from '../editing/edits';
import type { Workbench } from '../editing/workbench';
import type { Contents } from './contents';
import type { Link } from './link';
import { replayLink } from './replay-link';
import { borrow, giveBack } from './visit';

const AFRESH = { settings: {}, autopilot: false };

/** Runs a link on its stage, in place of the reader's drafts. A reader in a ranked run may decline. */
export async function openLink(
  workbench: Workbench,
  link: Link,
  contents: Contents,
  signal: AbortSignal,
): Promise<'exact' | 'different' | 'declined'> {
  const player = await workbench.pin(link.entry);
  if (!player) throw new Error('The reader moved on to another stage.');
  await workbench.connectStage(link.entry);

  // The new code is tried on a new game, since it may not suit the one under way.
  await player.pause();
  const { run } = player;
  await player.restart(AFRESH);
  if (player.run === run && !player.display.edited) return 'declined';
  signal.throwIfAborted();
  await changeHands(workbench, link.entry, (edits) => borrow(edits, contents));
  const isExact = await replayLink(link, workbench.project, player, signal);
  return isExact ? 'exact' : 'different';
}

/**
 * Brings the reader's drafts back, on a new game, in workers that the link's code never touched.
 * Calls `onAgreed` first, unless the reader would rather keep a ranked run.
 */
export async function leaveLink(workbench: Workbench, onAgreed: () => void): Promise<void> {
  const entry = workbench.pinned.value;
  const player = workbench.player(entry);
  if ((await player?.consent?.('set-up')) === false) return;
  onAgreed();
  await player?.pause();
  (await workbench.sandbox()).clear();
  await changeHands(workbench, entry, giveBack);
  await player?.restart(AFRESH);
}

/** Goes by way of the shipped code, or a draft with an error would fall back to another person's. */
async function changeHands(workbench: Workbench, entry: string, change: (edits: Edits) => void) {
  const { edits } = workbench;
  edits.set({ ...edits.value, aside: true });
  change(edits);
  await workbench.taken(entry);
  edits.set({ ...edits.value, aside: false });
  await workbench.taken(entry);
}
