// What no plain first screen needs. See runtime/page/later-code.ts.
export { Box } from './box.js';
export { laterStrings } from './later-strings.js';
export { renderMenu } from './menu.js';
export { ResultPanel } from './result/panel.js';
export { selectable } from './result/view.js';
export { Sounds } from './sounds.js';
export { renderSpreadsheet } from './spreadsheet.js';
export { filled as filledStyles } from './styles/filled.js';
export { menu as menuStyles } from './styles/menu.js';
export { result as resultStyles } from './styles/result.js';
export { spreadsheet as spreadsheetStyles } from './styles/spreadsheet.js';
export { visits as visitsStyles } from './styles/visits.js';
export { withVisits } from './visits/screen.js';
