import { useTranslations } from 'next-intl';
import { MAX_MOMENT_LENGTH } from '@/lib/community/comment';
import { RequestFailure } from '@/lib/community/request';
import type { Workbench } from '@/lib/editing/workbench';
import { useWorkbench } from '../../editor/workbench-context';
import { Button } from '../../ui/button';

async function captureMoment(workbench: Workbench): Promise<string> {
  const { presentFragment } = await import('@/lib/share/capture').catch(() => {
    throw new RequestFailure('unreachable');
  });
  // A run too long for a comment leaves only its last moment.
  for (const extent of ['run', 'moment'] as const) {
    const fragment = await presentFragment(workbench, extent).catch(() => '');
    if (fragment && fragment.length <= MAX_MOMENT_LENGTH) return fragment;
  }
  throw new RequestFailure('moment-too-large');
}

interface Props {
  moment: string | null;
  onChange(moment: string | null): void;
  /** Does the work, and shows its failure. */
  run(work: () => Promise<void>): void;
}

/** Attaches the moment on the lesson's stage, or takes it off. */
export function MomentButton({ moment, onChange, run }: Props) {
  const t = useTranslations('comments');
  const workbench = useWorkbench();
  const toggle = async () => onChange(moment ? null : await captureMoment(workbench));
  return (
    <Button
      look="outline"
      icon={moment ? 'check' : 'share'}
      title={t('attachHint')}
      aria-pressed={moment !== null}
      onClick={() => run(toggle)}
    >
      {t('attach')}
    </Button>
  );
}
