import { rankedGames } from '@/generated/ranked-games';
import { scoreRoutes } from '@/lib/server/scores/routes';

export const GET = scoreRoutes(rankedGames).getStanding;
