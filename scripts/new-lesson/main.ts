import { Fault } from '@/lib/content/fault';
import { createLesson, Refused } from './create';

const [slug, ...extra] = process.argv.slice(2);
try {
  if (!slug || extra.length > 0) throw new Refused('Usage: npm run new-lesson -- <slug>');
  await createLesson(slug);
  console.log(`Made content/${slug}/ and games/${slug}/.
Run "npm run dev", and open /en/lessons/${slug}. docs/authoring.md says what to do next.`);
} catch (error) {
  if (!(error instanceof Refused || error instanceof Fault)) throw error;
  console.error(error.message);
  process.exit(1);
}
