'use client';

import type { ReactNode } from 'react';
import { Hud } from '@/components/game/hud';
import { Notices } from '@/components/game/notices';
import { Screen } from '@/components/game/screen';
import { Stage } from '@/components/game/stage';
import { Toolbar } from '@/components/game/toolbar';
import { Timeline } from '@/components/time/timeline';
import slices from '@/games/tornado';
import { QuantityChoice, RatingChoice } from '../controls/choices';
import { Drawer, DrawerButtons, useDrawer } from '../controls/drawer';
import { ZoomButtons } from '../controls/zoom';
import { Description } from './description';
import styles from './figure.module.css';
import { GROUNDWORK } from './groundwork';
import { Overlay } from './overlay';
import { StageLink } from './stage-link';

/** The lesson's main stage: both slices, their profiles, and their controls. */
export function Figure({ formula }: { formula: ReactNode }) {
  const drawer = useDrawer();
  return (
    <Stage game={slices} aspect={1.3} autoplay groundwork={GROUNDWORK} className={styles.stage}>
      <StageLink />
      <Hud />
      <Notices />
      <Screen>
        <Overlay />
      </Screen>
      <Description />
      <div className={styles.choices} data-roomy>
        <RatingChoice />
        <QuantityChoice />
      </div>
      <Toolbar>
        <ZoomButtons />
        <DrawerButtons {...drawer} />
      </Toolbar>
      <Timeline />
      <Drawer {...drawer} formula={formula} />
    </Stage>
  );
}
