import { useEffect, useEffectEvent } from 'react';
import type { Comment } from '@/lib/community/comment';
import { BLANK, keepTies, newKey, type Draft } from '@/lib/community/kept';
import { rememberName } from '@/lib/community/name';
import { ask, codeOf } from '@/lib/community/request';
import { BODY } from '@/lib/community/text';
import { Composer } from './composer';
import { useDiscussion } from './context';
import { useDraft } from './use-draft';

interface Props {
  parent?: number;
  takesFocus?: boolean;
  onClose?(): void;
}

/** The form for a new comment, or with `parent` for a reply. */
export function NewComment({ parent, ...props }: Props) {
  const { lesson, show } = useDiscussion();
  const drafting = useDraft(parent ? `reply:${parent}` : lesson);
  const { draft, keep } = drafting;

  function adopt(comment: Comment, key: string): void {
    keepTies(comment, { key });
    show(comment, 'posted');
  }

  async function post(sent: Draft, name: string): Promise<void> {
    const { key = newKey() } = sent;
    keep({ ...sent, key });
    rememberName(name);
    try {
      const body = { ...sent, lesson, parent, name, key };
      adopt(await ask<Comment>('comments', { method: 'POST', body }), key);
    } catch (error) {
      if (codeOf(error) === 'key-used') keep({ ...sent, key: undefined });
      throw error;
    }
  }

  // A draft from an earlier visit may have been posted after all, and only the answer lost.
  const found = useEffectEvent((comment: Comment, key: string) => {
    if (draft.key !== key) return;
    if (!comment.removed) adopt(comment, key);
    keep(comment.body === BODY.clean(draft.body) ? BLANK : { ...draft, key: undefined });
  });
  const lookUp = useEffectEvent(async () => {
    const { key } = draft;
    const comment = key && (await ask<Comment>('comments/own', { secret: key }).catch(() => null));
    if (comment) found(comment, key);
  });
  useEffect(() => void lookUp(), []);

  return (
    <Composer purpose={parent ? 'reply' : 'post'} drafting={drafting} send={post} {...props} />
  );
}
