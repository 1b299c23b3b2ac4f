import { lessonSlugs } from '@/lib/content/lessons';

export const dynamic = 'force-static';

/** What "Save all lessons" saves. No page has to carry the list. */
export function GET() {
  return Response.json(lessonSlugs());
}
