import { serveReact } from '@/lib/react/frame/serve';
import type { Switches } from '@/lib/react/protocol';
import {
  createSynthesiser,
  type Synthesiser,
} from '../synthesiser';
import { Craft } from './craft';

const counts = { chimes: 0 };

function createCounted(): Synthesiser {
  const synthesiser = createSynthesiser();
  return {
    ...synthesiser,
    play(cue) {
      counts.chimes += 1;
      synthesiser.play(cue);
    },
  };
}

function Cockpit(
  { useSound }: typeof import('./use-sound'),
  { on = false, burning = false, landed = false }: Switches,
) {
  useSound(on, burning, landed ? 'landed' : undefined);
  return <Craft burning={burning} hasLanded={landed} />;
}

serveReact({
  packages: {
    '../synthesiser': { createSynthesiser: createCounted },
  },
  components: { 'lander/sound': Cockpit },
  counts,
});
