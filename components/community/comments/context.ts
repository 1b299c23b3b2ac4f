import { createContext, use } from 'react';
import type { Comment, CommentPage } from '@/lib/community/comment';

export interface DiscussionContext {
  lesson: string;
  /** Shows a comment as the server now has it, and tells a screen reader what happened. */
  show(comment: Comment, event: 'posted' | 'saved' | 'erased'): void;
  showReplies(parent: number, page: CommentPage): void;
}

export const DiscussionContext = createContext<DiscussionContext | null>(null);

export const useDiscussion = (): DiscussionContext => use(DiscussionContext)!;
