import { exists } from '@/lib/content/files';
import { lessonFile, lessonLocales, messagesFile } from '@/lib/content/lessons';
import { LOCALES } from '@/lib/i18n/locales';
import { write } from './output';

export const ROUTE_FOLDER = 'app/[locale]/lessons';

/**
 * A route for each lesson, in the order given. With one `[slug]` route, every lesson's page would
 * load every game. A route names its neighbours, so that its page need read no other lesson.
 */
export async function writeRoutes(slugs: string[]): Promise<void> {
  for (const [index, slug] of slugs.entries()) {
    const place = { slug, previous: slugs[index - 1], next: slugs[index + 1] };
    await write(`${ROUTE_FOLDER}/${slug}/page.tsx`, routeSource(slug, JSON.stringify(place)));
  }
}

function routeSource(slug: string, place: string): string {
  const texts = lessonLocales(slug);
  const messages = LOCALES.filter((locale) => exists(messagesFile(slug, locale)));
  const imports = [
    ...texts.map((locale) => `import ${locale}Text from '@/${lessonFile(slug, locale)}';`),
    ...messages.map((locale) => `import ${locale}Words from '@/${messagesFile(slug, locale)}';`),
  ];
  return `// Written by scripts/generate/routes.ts.
import { lessonRoute } from '@/app/[locale]/lesson-route';
import Stage from '@/content/${slug}/stage';
${imports.join('\n')}

const route = lessonRoute(${place}, {
  Stage,
  texts: { ${texts.map((locale) => `${locale}: ${locale}Text`).join(', ')} },
  messages: { ${messages.map((locale) => `${locale}: ${locale}Words`).join(', ')} },
});

export const generateMetadata = route.generateMetadata;
export default route.Page;
`;
}
