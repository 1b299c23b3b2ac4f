import type { Edits } from '../editing/edits';
import { MAX_OVERLAY_LENGTH } from '../runtime/sources';
import { PatchedSources } from '../runtime/patched-sources';
import type { Question } from './protocol';

const HERE = '\0';

/**
 * The project as it would run with `text` in place of `listings`, which follow one another in one
 * file, and the offset at which `text` then starts.
 */
export function questionAbout(
  edits: Edits,
  listings: string[],
  text: string,
): { question: Question; offset: number } {
  const { project } = edits;
  const { region, variant, types = '' } = project.listings[listings[0]];
  const { file } = project.regions[region];
  const overlays = edits.overlays();
  // A variant's listings rely on each other, even before it is switched on.
  for (const [id, other] of Object.entries(project.listings)) {
    if (variant && other.variant === variant) overlays[other.region] = edits.textOf(id);
  }
  for (const [region, text] of Object.entries(overlays)) {
    if (text.length > MAX_OVERLAY_LENGTH) delete overlays[region];
  }
  const { edited } = new PatchedSources(project, { ...overlays, [region]: HERE });
  const [before, after] = listings.length > 1 ? ['', ''] : edited.get(file)!.split(HERE);
  const files = {
    ...project.files,
    ...Object.fromEntries(edited),
    [file]: `${before}${text}${after}\n${types}`,
  };
  return { question: { files, file }, offset: before.length };
}
