import type { Theme } from '@/lib/engine/game';

export type PosterUrls = Record<Theme, string>;

const THEMES: Theme[] = ['light', 'dark'];

/** A frame that the game itself drew at build time. The other theme's copy is never fetched. */
export function Poster({ urls, alt }: { urls: PosterUrls; alt: string }) {
  return THEMES.map((theme) => (
    // eslint-disable-next-line @next/next/no-img-element -- Already sized and compressed.
    <img
      key={theme}
      className={`${theme}-only`}
      src={urls[theme]}
      alt={alt}
      width={800}
      height={800}
      loading="lazy"
    />
  ));
}
