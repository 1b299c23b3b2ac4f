// The shapes that the API gives and the page shows. docs/api.md describes them.

export interface Comment {
  id: number;
  parent: number | null;
  name: string;
  body: string;
  /** The fragment of a share link. */
  moment: string | null;
  createdAt: string;
  editedAt: string | null;
  /** A removed comment has no name or text, and is listed only to hold its replies. */
  removed: 'deleted' | 'hidden' | null;
}

export interface Thread extends Comment {
  replies: Comment[];
  /** The cursor of the replies after these. */
  nextReplies: string | null;
}

export interface CommentPage<Item = Comment> {
  comments: Item[];
  next: string | null;
}

export const MAX_MOMENT_LENGTH = 20_000;

export const REPORT_REASONS = ['abuse', 'spam', 'privacy', 'other'] as const;
export type ReportReason = (typeof REPORT_REASONS)[number];

/** As a moderator sees it: with its text even when hidden. */
export interface ModeratedComment extends Omit<Comment, 'removed'> {
  lesson: string;
  hidden: boolean;
  reports: Partial<Record<ReportReason, number>>;
}

export const MODERATION_FILTERS = ['reported', 'all', 'hidden'] as const;
export type ModerationFilter = (typeof MODERATION_FILTERS)[number];
