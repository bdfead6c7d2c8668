// A page or a program written against the release 0e5d25c keeps working.
import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { test } from 'node:test';
import { assertEmbedWorks, PICTURES, releaseData, releaseFile } from '../../support/release.js';
import { ROOT } from '../../support/server.js';
import { embed, openHost, publish, SCRIPT, scriptOf, site } from '../../support/host-page.js';

const imports = releaseData('imports');
const lacking = (released, present) => released.filter((name) => !present.includes(name));

Object.assign(site.routes, PICTURES);

test('the manifest has every released name', () => {
  const { modules } = JSON.parse(readFileSync(join(ROOT, 'custom-elements.json')));
  const elements = modules.flatMap(({ declarations }) => declarations);
  for (const [tag, kinds] of Object.entries(releaseData('names'))) {
    const element = elements.find(({ tagName }) => tagName === tag);
    for (const [kind, names] of Object.entries(kinds)) {
      const present = (element[kind] ?? []).map(({ name }) => name);
      assert.deepEqual(lacking(names, present), [], `${kind} of <${tag}>`);
    }
  }
});

test('the script has every released attribute, property, method and function', async (t) => {
  const { page } = await openHost(t, { body: '' });
  const find = ([names, global]) => [
    ...global.filter((name) => !(name in window.MemoryGames)),
    ...Object.entries(names).flatMap(([tag, { attributes, members }]) => [
      ...attributes.filter((name) => !customElements.get(tag).observedAttributes.includes(name)),
      ...members.filter((name) => !(name in document.createElement(tag))),
    ]),
  ];
  assert.deepEqual(await page.evaluate(find, [releaseData('names'), imports.global]), []);
});

test('every released import resolves, and exports what it did', async () => {
  const { resolve } = createRequire(import.meta.url);
  for (const file of imports.files) assert.ok(existsSync(resolve(file)), file);
  for (const [entry, { values }] of Object.entries(imports.modules)) {
    assert.deepEqual(lacking(values, Object.keys(await import(entry))), [], entry);
  }
});

for (const [name, outputs] of Object.entries(releaseData('builder'))) {
  const { snippet, strictSnippet, stylesheet, div, scriptLine } = outputs;
  const forms = {
    snippet: { body: snippet },
    'snippet with a stylesheet': {
      head: `<link rel="stylesheet" href="${publish(stylesheet, { extension: 'css' })}">`,
      body: strictSnippet,
    },
    div: { head: scriptLine, body: div },
  };
  for (const [form, { head = '', body }] of Object.entries(forms)) {
    test(`the released builder’s ${form} of ${name} works`, async (t) => {
      const host = await openHost(t, { script: '<meta charset="utf-8">', head, body });
      await assertEmbedWorks(name, host.driver, host.page);
      assert.deepEqual(host.problems, []);
    });
  }
}

const pairings = {
  'a released language file works with this script': SCRIPT + scriptOf(releaseFile('locale-de.js')),
  'a language file works with the released script': `<script src="/locales/de.js"></script>${scriptOf(releaseFile('memory-games.min.js'))}`,
};
for (const [name, script] of Object.entries(pairings)) {
  test(name, async (t) => {
    const host = await openHost(t, { script, body: embed('memory-match', 'lang="de"') });
    await host.page.getByRole('button', { name: 'Neustart' }).waitFor();
    assert.deepEqual(host.problems, []);
  });
}
