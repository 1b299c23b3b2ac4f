import { rankedGames } from '@/generated/ranked-games';
import { scoreRoutes } from '@/lib/server/scores/routes';

export const POST = scoreRoutes(rankedGames).postRun;
