import * as frames from '@/components/game/frames';
import { serveReact } from '@/lib/react/frame/serve';
import * as board from './board';
import * as demo from './demo';

type WithState = typeof import('./with-state');
type WithRef = typeof import('./with-ref');

serveReact({
  packages: {
    '@/components/game/frames': frames,
    './board': board,
    './demo': demo,
  },
  components: {
    'snake/with-state': (file: WithState) => file.SnakeWithState(),
    'snake/with-ref': (file: WithRef) => file.SnakeWithRef(),
  },
});
