export { ruleOnScore as PATCH } from '@/lib/server/moderation/routes';
