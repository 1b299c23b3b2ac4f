export { findOwn as GET } from '@/lib/server/comments/routes';
