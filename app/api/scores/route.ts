import { rankedGames } from '@/generated/ranked-games';
import { scoreRoutes } from '@/lib/server/scores/routes';

const routes = scoreRoutes(rankedGames);

export const GET = routes.getBoard;
export const POST = routes.postScore;
