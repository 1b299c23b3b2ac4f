export { remove as DELETE, edit as PATCH } from '@/lib/server/comments/routes';
