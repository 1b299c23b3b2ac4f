import { assets } from '@/app/assets';
import { lessonRoutes } from '@/lib/server/comments/routes';

export const { list: GET, post: POST } = lessonRoutes(Object.keys(assets.previews));
