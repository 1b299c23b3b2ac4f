export { ruleOnComment as PATCH } from '@/lib/server/moderation/routes';
