// How a lesson is named and reached. The browser uses these too, so nothing here reads a file.

export function lessonNumber({ number }: { number: number }): string {
  return `N°\u00a0${String(number).padStart(3, '0')}`;
}

export function lessonPath(locale: string, { slug }: { slug: string }): string {
  return `/${locale}/lessons/${slug}`;
}
