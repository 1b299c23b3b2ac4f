import { readText } from '@/lib/content/files';
import { lessonFile, lessonLocales, lessonSlugs } from '@/lib/content/lessons';
import { createRandom, randomBelow, randomBetween } from '@/lib/engine/random';
import type { Locale } from '@/lib/i18n/locales';

/** About the length of a real lesson. */
const SECTIONS = 20;
const SENTENCES = 10;
const WORDS = 14;

/** Copies of one text would make search easy, so one word in ten comes from a long tail of rare ones. */
const RARE_SHARE = 0.1;
const RARE_WORDS = 40_000;
const SYLLABLES = [...'bcdfglmnprstv'].flatMap((start) =>
  ['a', 'e', 'i', 'o', 'ou', 'an', 'er'].map((end) => start + end),
);

/** The same word for the same rank. */
export function rareWord(rank: number): string {
  const random = createRandom(rank);
  const pick = () => SYLLABLES[randomBelow(random, SYLLABLES.length)];
  return Array.from({ length: 3 + (rank % 2) }, pick).join('');
}

/** Gives a function that writes a lesson's worth of sections, with the real lessons' word counts. */
export function proseWriter(locale: Locale): () => string {
  const slugs = lessonSlugs().filter((slug) => lessonLocales(slug).includes(locale));
  const texts = slugs.map((slug) => readText(lessonFile(slug, locale)));
  const common = texts.join(' ').match(/(?<= )\p{Ll}+(?=[ ,.])/gu)!;
  const rare = Array.from({ length: RARE_WORDS }, (_, rank) => rareWord(rank));
  const random = createRandom(1);

  function word(): string {
    if (randomBetween(random, 0, 1) >= RARE_SHARE)
      return common[randomBelow(random, common.length)];
    // Zipf's law: a word's frequency falls as one over its rank.
    return rare[Math.floor(RARE_WORDS ** randomBetween(random, 0, 1))];
  }
  const words = (count: number) => Array.from({ length: count }, word).join(' ');
  const paragraph = () =>
    Array.from({ length: SENTENCES }, () => `A ${words(WORDS - 1)}.`).join(' ');
  const section = (_: unknown, index: number) =>
    `\n## ${words(3)} [#part-${index}]\n\n${paragraph()}\n`;
  return () => Array.from({ length: SECTIONS }, section).join('');
}
