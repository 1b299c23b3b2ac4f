// How the list on the page follows the server's answers.

import type { Comment, CommentPage, Thread } from './comment';

/** In the order of their ids, with `fresh` in place of any that were known. */
function merge<Item extends Comment>(known: Item[], fresh: Item[]): Item[] {
  const byId = new Map([...known, ...fresh].map((item) => [item.id, item]));
  return [...byId.values()].sort((a, b) => a.id - b.id);
}

const holdsSomething = ({ removed, replies, nextReplies }: Thread): boolean =>
  !removed || replies.length > 0 || nextReplies !== null;

export function withThreads(threads: Thread[], fresh: Thread[]): Thread[] {
  return merge(threads, fresh).filter(holdsSomething).reverse();
}

/** Adds a page of replies. Without `next`, the thread's cursor stays where it was. */
export function withReplies(
  threads: Thread[],
  parent: number,
  { comments, next }: { comments: Comment[] } & Partial<CommentPage>,
): Thread[] {
  const thread = threads.find(({ id }) => id === parent);
  if (!thread) return threads;
  const replies = merge(thread.replies, comments).filter((reply) => !reply.removed);
  const nextReplies = next === undefined ? thread.nextReplies : next;
  return withThreads(threads, [{ ...thread, replies, nextReplies }]);
}

/** Takes in a comment that the reader has just posted, edited or deleted. */
export function withComment(threads: Thread[], comment: Comment): Thread[] {
  if (comment.parent !== null) return withReplies(threads, comment.parent, { comments: [comment] });
  const known = threads.find(({ id }) => id === comment.id);
  return withThreads(threads, [{ replies: [], nextReplies: null, ...known, ...comment }]);
}
