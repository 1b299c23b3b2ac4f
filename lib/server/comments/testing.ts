// The comment routes, called as a script would call them.

import { reviewComments, ruleOnComment } from '../moderation/routes';
import { request } from '../testing/requests';
import * as routes from './routes';

const { list, post } = routes.lessonRoutes(['snake', 'tornado']);
const at = (id: number | string) => ({ params: Promise.resolve({ id: String(id) }) });
const bearing = (secret: string) => ({ authorization: `Bearer ${secret}` });

export const api = {
  send: post,
  post: (fields: object = {}, headers?: Record<string, string>) =>
    post(request('POST', '/', { lesson: 'snake', name: 'Ada', body: 'Hi', ...fields }, headers)),
  list: (query = 'lesson=snake') => list(request('GET', `/?${query}`)),
  own: (key: string) => routes.findOwn(request('GET', '/', undefined, bearing(key))),
  edit: (id: number | string, key: string, change: object) =>
    routes.edit(request('PATCH', '/', change, bearing(key)), at(id)),
  remove: (id: number, key: string) =>
    routes.remove(request('DELETE', '/', undefined, bearing(key)), at(id)),
  report: (id: number, fields: object = {}) =>
    routes.fileReport(request('POST', '/', fields), at(id)),
  review: (token: string, query = '') =>
    reviewComments(request('GET', `/?${query}`, undefined, bearing(token))),
  hide: (token: string, id: number, hidden: boolean) =>
    ruleOnComment(request('PATCH', '/', { hidden }, bearing(token)), at(id)),
};

export const read = async (answer: Promise<Response>) => (await answer).json();
