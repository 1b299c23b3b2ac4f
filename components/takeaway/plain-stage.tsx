import { BareStage, type StageGame } from '../game/bare-stage';
import { Curtain } from '../game/curtain';
import { Hud } from '../game/hud';
import { Pad } from '../game/pad';
import { Screen } from '../game/screen';
import { Sliders } from '../game/sliders';
import { Toolbar } from '../game/toolbar';

/** The stage of a downloaded game, unless its lesson has one of its own. */
export default function PlainStage(props: StageGame) {
  return (
    <BareStage {...props}>
      <Hud />
      <Screen>
        <Curtain />
      </Screen>
      <Toolbar />
      <Pad />
      {Object.keys(props.game.settings).length > 0 && <Sliders />}
    </BareStage>
  );
}
