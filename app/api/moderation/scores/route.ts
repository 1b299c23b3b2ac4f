export { reviewScores as GET } from '@/lib/server/moderation/routes';
