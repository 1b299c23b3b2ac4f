'use client';

import { useTranslations } from 'next-intl';
import { useEffect, useId, useMemo, useState } from 'react';
import { useWorkbench } from '@/components/editor/workbench-context';
import { Curtain } from '@/components/game/curtain';
import { Hud } from '@/components/game/hud';
import { Notices } from '@/components/game/notices';
import { Pad } from '@/components/game/pad';
import { Screen } from '@/components/game/screen';
import { Stage } from '@/components/game/stage';
import { usePlayer, useStage } from '@/components/game/stage-context';
import { Toolbar } from '@/components/game/toolbar';
import { Timeline } from '@/components/time/timeline';
import { Button } from '@/components/ui/button';
import ground from '@/games/tornado/ground';
import { INITIAL } from '@/games/tornado/ground/settings';
import { recorded } from '../past';
import { StageWords } from '../stage-words';
import { ModeChoice, RatingChoice } from './controls';
import { DustDiagnostics } from './diagnostics';
import { DustLayer } from './dust-layer';
import { GROUND_ENTRY } from './entry';
import { groundSettings } from './link';
import { processorsOf } from './processors';
import styles from './scene.module.css';
import { SettingsDrawer } from './settings-drawer';

/** The lesson's second stage. */
export default function GroundScene() {
  return (
    <StageWords of="ground">
      <Stage game={ground} entry={GROUND_ENTRY} aspect={1.34} className={styles.stage}>
        <Parts />
      </Stage>
    </StageWords>
  );
}

function Parts() {
  const t = useTranslations('game.ground');
  const { display } = useStage();
  const player = usePlayer();
  const [isOpen, setOpen] = useState(false);
  const drawerId = useId();
  const workbench = useWorkbench();
  const processors = useMemo(() => processorsOf(workbench), [workbench]);

  useEffect(() => {
    if (display.rewound) return player?.watch(() => groundSettings.set(recorded(player)));
    groundSettings.set({ ...INITIAL, ...display.settings });
  }, [player, display.rewound, display.settings]);

  return (
    <>
      <Hud />
      <Notices />
      <Screen>
        <DustLayer processors={processors} />
        <Curtain />
      </Screen>
      <div className={styles.choices} data-roomy>
        <RatingChoice />
        <ModeChoice />
      </div>
      <Toolbar />
      <Pad />
      <Timeline />
      <div className={styles.footer} data-roomy>
        <DustDiagnostics blocks={Number(display.hud.pieces ?? 0)} />
        <Button
          look="outline"
          aria-controls={drawerId}
          aria-expanded={isOpen}
          onClick={() => setOpen(!isOpen)}
        >
          {t('open')}
        </Button>
      </div>
      <SettingsDrawer id={drawerId} isOpen={isOpen} onClose={() => setOpen(false)} />
    </>
  );
}
