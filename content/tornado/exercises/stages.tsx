import { useEffect, useState } from 'react';
import { ReplayStage } from '@/components/exercises/replay-stage';
import { usePlayer } from '@/components/game/stage-context';
import slices from '@/games/tornado';
import ground from '@/games/tornado/ground';
import { INITIAL } from '@/games/tornado/slices/settings';
import { Axes } from '../figure/axes';
import type { LayerProps } from '../figure/layer';
import { Sheet } from '../figure/overlay';
import { Titles } from '../figure/titles';
import { GROUND_ENTRY } from '../ground/entry';
import { recorded } from '../past';
import { StageWords } from '../stage-words';
import styles from './stages.module.css';

/** The figure without its handles, which belong to the lesson's own. */
export function Slices() {
  return (
    <StageWords of="replay">
      <ReplayStage game={slices} aspect={1.3} className={styles.slices}>
        <Labels />
      </ReplayStage>
    </StageWords>
  );
}

export function Ground() {
  return (
    <StageWords of="ground">
      <ReplayStage game={ground} entry={GROUND_ENTRY} aspect={1.34} />
    </StageWords>
  );
}

function Labels() {
  const player = usePlayer();
  // As text, so that a tick that changes no setting renders nothing.
  const [settings, setSettings] = useState(JSON.stringify(INITIAL));
  useEffect(() => player?.watch(() => setSettings(JSON.stringify(recorded(player)))), [player]);
  return <Sheet settings={JSON.parse(settings)} layers={Layers} />;
}

function Layers(props: LayerProps) {
  return (
    <svg aria-hidden="true">
      <Axes {...props} />
      <Titles {...props} />
    </svg>
  );
}
