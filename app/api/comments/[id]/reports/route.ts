export { fileReport as POST } from '@/lib/server/comments/routes';
