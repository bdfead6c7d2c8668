// Writes docs/messages.md from the English messages. `npm run build` runs it.
import { writeFileSync } from 'node:fs';
import english from '../src/locales/en.ts';
import type { Message } from '../src/languages/messages.ts';

/** Plural forms are named only where they differ. */
function written(message: Message) {
  if (typeof message === 'string') return message;
  if (new Set(Object.values(message)).size === 1) return message.other;
  return Object.entries(message)
    .map(([form, text]) => `\`${form}\`: ${text}`)
    .join('; ');
}

const lines = [
  '<!-- Written by scripts/generate-messages.ts. -->',
  '',
  '# Messages',
  '',
  'Every key that [`addLocale`](languages.md#change-a-message-or-add-a-language) takes, with its English.',
  '',
  '| Key | English |',
  '| --- | --- |',
  ...Object.entries(english.messages)
    .sort(([a], [b]) => a.localeCompare(b, 'en'))
    .map(([key, text]) => `| \`${key}\` | ${written(text)} |`),
];
writeFileSync('docs/messages.md', `${lines.join('\n')}\n`);
