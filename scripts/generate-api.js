// Writes docs/api.md from custom-elements.json. `npm run build` runs it.
import { readFileSync, writeFileSync } from 'node:fs';

const { modules } = JSON.parse(readFileSync('custom-elements.json', 'utf8'));
const elements = modules
  .flatMap(({ declarations }) => declarations)
  .filter(({ tagName }) => tagName);

const code = (text) => (text ? `\`${text}\`` : '');
const cell = (text = '') => text.replace(/\s+/g, ' ').replaceAll('|', '\\|');
const row = (cells) => `| ${cells.map(cell).join(' | ')} |`;

function table(title, headings, rows) {
  if (!rows.length) return [];
  return [title, [headings, headings.map(() => '---'), ...rows].map(row).join('\n')];
}

const described = (items = []) =>
  items.map(({ name, description }) => [code(name) || '(default)', description]);

function tablesOf({ attributes, members, events, slots, cssParts }) {
  const attributeOf = (field) => attributes.find(({ fieldName }) => fieldName === field.name)?.name;
  const options = members
    .filter(({ kind }) => kind === 'field')
    .map((field) => [
      code(attributeOf(field)) ||
        `${code(field.name)} (${field.readonly ? 'read-only ' : ''}property)`,
      code(field.type?.text),
      code(field.default),
      field.description,
    ]);
  const methods = members
    .filter(({ kind }) => kind === 'method')
    .map((method) => [code(`${method.name}()`), method.description]);
  const fired = events.map((event) => [code(event.name), code(event.type.text), event.description]);
  return {
    Options: options,
    Methods: methods,
    Events: fired,
    Slots: described(slots),
    Parts: described(cssParts),
  };
}

const HEADINGS = {
  Options: ['Option', 'Type', 'Default', 'Meaning'],
  Methods: ['Method', 'Effect'],
  Events: ['Event', 'Type', 'When'],
  Slots: ['Slot', 'Content'],
  Parts: ['Part', 'Node'],
};

const tables = (element, isWanted = () => true) =>
  Object.entries(tablesOf(element)).flatMap(([kind, rows]) =>
    table(
      `### ${kind}`,
      HEADINGS[kind],
      rows.filter((cells) => isWanted(kind, cells)),
    ),
  );

const section = (element, isWanted) => [
  `## \`<${element.tagName}>\``,
  element.description,
  ...tables(element, isWanted),
];

const shell = elements.find(({ tagName }) => tagName === 'game-shell');
const games = elements.filter((element) => element !== shell);
const isShared = (kind, cells) =>
  games.every((game) => tablesOf(game)[kind].some((other) => row(other) === row(cells)));

const page = [
  '<!-- Written by scripts/generate-api.js, from the JSDoc in src/. -->',
  '# API reference',
  'Each attribute is also a property, in camelCase: `time-limit` is `timeLimit`. ' +
    '[Options](options.md) says how values are read, [Theming](theming.md#custom-properties) ' +
    'lists the custom properties, and [The package](package.md#what-it-holds) the exports.',
  '## Every game',
  ...tables(games[0], isShared),
  ...games.flatMap((game) => section(game, (kind, cells) => !isShared(kind, cells))),
  ...section(shell),
];
writeFileSync('docs/api.md', `${page.join('\n\n')}\n`);
