// What only the menu and the results need. See runtime/page/later-code.ts.
export { clearGame, hasRecords } from '../../runtime/storage/clear-game.js';
export { historyFile, trialsFile } from './csv.js';
export { labResult } from './view/lab-result.js';
export { gameResult } from './view/result.js';
