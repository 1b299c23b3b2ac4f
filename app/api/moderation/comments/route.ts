export { reviewComments as GET } from '@/lib/server/moderation/routes';
