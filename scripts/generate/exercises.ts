import compile from '@eloqnt/icu-minify/compile';
import type { CheckedLesson } from '@/lib/content/check';
import { exerciseIds, readAnswer } from '@/lib/content/exercises';
import type { ExerciseUrls } from '@/lib/exercises/kit';
import { readKit } from '@/lib/content/exercise-kit';
import { publish } from './output';

/** Pages carry no message parser, so these words are parsed here, as Next does the others. */
function compileWords(words: object | string): unknown {
  if (typeof words === 'string') return compile(words);
  return Object.fromEntries(
    Object.entries(words).map(([key, inner]) => [key, compileWords(inner)]),
  );
}

/** Publishes each exercise's kit and its solution. Its other answers are only for the tests. */
export async function publishExercises(
  lessons: CheckedLesson[],
): Promise<Record<string, ExerciseUrls>> {
  const urls: Record<string, ExerciseUrls> = {};
  for (const { slug, game } of lessons) {
    const { project } = game;
    for (const id of exerciseIds(slug)) {
      const kit = await readKit(project, id);
      const asJson = (part: string, value: object) =>
        publish(`${id.replace('/', '-')}-${part}.json`, JSON.stringify(value));
      urls[id] = {
        kit: await asJson('kit', { ...kit, words: compileWords(kit.words) }),
        solution: await asJson('solution', readAnswer(project, id, 'solution.ts')),
      };
    }
  }
  return urls;
}
