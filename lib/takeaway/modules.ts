// Runs only inside a downloaded HTML file, where it loads the game's files for the rest of the script.

import { loadEditedGame } from './edited-game';

const download = JSON.parse(document.getElementById('modules')!.textContent);
const { game, loadModule, connectCode } = loadEditedGame(
  download.files,
  download.edited,
  download.chosen.entry,
);

export const chosen = {
  ...download.chosen,
  game,
  connectCode: download.edited.length > 0 ? connectCode : undefined,
};
export const { page } = download;
export { loadModule };
