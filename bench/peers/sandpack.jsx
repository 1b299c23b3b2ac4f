import { createRoot } from 'react-dom/client';
import { PREVIEW } from './framed-game.js';

window.openEditor = async (code) => {
  const { Sandpack } = await import('@codesandbox/sandpack-react');
  createRoot(document.body.appendChild(document.createElement('div'))).render(
    <Sandpack
      template="static"
      files={{ '/game.js': code, '/index.html': PREVIEW(window.playing) }}
      options={{
        activeFile: '/game.js',
        bundlerURL: `http://sb.localhost:${location.port}/`,
        recompileMode: 'immediate',
        editorHeight: 700,
      }}
    />,
  );
};
