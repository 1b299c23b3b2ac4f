'use client';

import { useCallback } from 'react';
import { mainEntry } from '@/lib/editing/listing';
import type { Game } from '@/lib/engine/game';
import type { Player } from '@/lib/engine/player';
import { useWorkbench } from '../editor/workbench-context';
import { ShareButton } from '../share/share-button';
import { BareStage, type StageLayout } from './bare-stage';

interface Props extends StageLayout {
  game: Game;
  /** The file whose default export is `game`, if it is not the lesson's main one. */
  entry?: string;
}

/** A stage in a lesson, where it runs the reader's code. */
export function Stage(props: Props) {
  const workbench = useWorkbench();
  const name = workbench.project.game;
  const entry = props.entry ?? mainEntry(name);
  const attach = useCallback(
    (player: Player) => workbench.attach(player, entry),
    [workbench, entry],
  );
  const tools = workbench.edits.scope === name && <ShareButton />;
  return <BareStage {...props} {...{ name, entry, tools }} onOpen={attach} />;
}
