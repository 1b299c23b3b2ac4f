import { Canvas } from '@napi-rs/canvas';
import { createTranslator } from 'next-intl';
import { describe, expect, test, vi } from 'vitest';
import { messageValues } from '@/components/game/readout';
import { readText } from '@/lib/content/files';
import { lessonLocales, readLesson } from '@/lib/content/lessons';
import { mainEntry } from '@/lib/editing/listing';
import { TEST_SCREEN } from '@/lib/engine/testing';
import { createFrameRenderer } from '@/lib/pitfalls/frame-renderer';
import { agree, wrongListings, type Trial } from '@/lib/pitfalls/trial';
import { createTestHost } from '@/lib/worker/testing';

vi.stubGlobal('OffscreenCanvas', Canvas);

const LESSONS = Object.entries(import.meta.glob('./*/pitfalls.ts', { eager: true })).map(
  ([path, trials]) => ({ slug: path.split('/')[1], trials: Object.entries(trials) }),
);

describe.each(LESSONS)('$slug', ({ slug, trials }) => {
  const { game } = readLesson(slug, 'en');
  const { project, client } = createTestHost(game, { msPerClockRead: 0.05 });

  test('has a trial for each file of wrong code, and shows it', () => {
    const files = Object.keys(import.meta.glob(['../games/**/pitfalls/*.ts', '!**/*.test.ts']));
    const wrongs = files.filter((file) => file.startsWith(`../games/${game}/`));
    expect(trials.map(([, { wrong }]) => `${wrong}.ts`).sort()).toEqual(
      wrongs.map((file) => file.split('/').at(-1)).sort(),
    );
    for (const locale of lessonLocales(slug)) {
      const text = readText(`content/${slug}/${locale}.mdx`);
      for (const [name, { wrong }] of trials) {
        const opening = `<Pitfall trial={trials.${name}}> <Snippet id="${game}/${wrong}/`;
        expect(text.replace(/\s+/g, ' ')).toContain(opening);
      }
    }
  });

  describe.each<[string, Trial]>(trials)('%s', (_, trial) => {
    const { entry = mainEntry(game), lengthMs: atMs } = trial;
    const listings = wrongListings(project.listings, trial).map((id) => project.listings[id]);

    async function ending(textOf?: (listing: (typeof listings)[0]) => string) {
      const texts = textOf ? listings.map((listing) => [listing.region, textOf(listing)]) : [];
      const renderFrame = createFrameRenderer(client, entry, trial);
      const { reading } = await renderFrame(Object.fromEntries(texts), atMs, TEST_SCREEN);
      return reading;
    }

    test('ends differently under the wrong code, and says so in each language', async () => {
      const [wrong, right] = [await ending(({ text }) => text), await ending()];
      expect(Object.keys(right)).toEqual(expect.arrayContaining(Object.keys(trial.compare)));
      expect(agree(trial, wrong, right)).toBe(false);

      for (const locale of lessonLocales(slug)) {
        const messages = JSON.parse(readText(`content/${slug}/messages/${locale}.json`));
        const onError = (error: Error) => expect.fail(error.message);
        const t = createTranslator({ locale, messages, namespace: 'pitfalls', onError });
        const [said, saidOfRight] = [wrong, right].map((r) => t(trial.wrong, messageValues(r)));
        expect(said).not.toBe(saidOfRight);
      }
    });

    test('is repaired by the right text', async () => {
      const repaired = await ending(({ region }) => project.listings[region].text);
      expect(agree(trial, repaired, await ending())).toBe(true);
    });
  });
});
