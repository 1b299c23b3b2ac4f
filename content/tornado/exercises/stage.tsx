'use client';

import { useModule } from '@/components/ui/use-module';

const loadStages = () => import('./stages');

/** Loads the stage for an exercise's replay, once there is one to show. */
export function ExerciseStage({ on }: { on: 'Slices' | 'Ground' }) {
  const Stage = useModule(loadStages, true).module?.[on];
  return Stage && <Stage />;
}
