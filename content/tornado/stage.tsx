import { Figure } from './figure/figure';
import { Formula } from './formula/formula';
import { Stages } from './ground/stages';

export default function TornadoStage() {
  return (
    <Stages>
      <Figure formula={<Formula />} />
    </Stages>
  );
}
