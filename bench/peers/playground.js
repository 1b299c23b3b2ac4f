import { PREVIEW } from './framed-game.js';

window.openEditor = async (code) => {
  await import('playground-elements/playground-ide.js');
  const ide = document.createElement('playground-ide');
  // The preview must be on another site, and `localhost` is another name for this server.
  ide.sandboxBaseUrl = `http://localhost:${location.port}/`;
  ide.cdnBaseUrl = location.origin;
  ide.style.height = '700px';
  ide.config = {
    files: {
      'game.ts': { content: code, selected: true },
      'index.html': { content: PREVIEW(window.playing), hidden: true },
    },
  };
  document.body.append(ide);
};
