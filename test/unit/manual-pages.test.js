import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { test } from 'node:test';
import { marked } from 'marked';
import { manualFiles } from '../../scripts/manual-pages.ts';
import { PAGES } from '../support/docs.js';
import { ROOT } from '../support/server.js';

const FILES = manualFiles(ROOT);
const read = (page) => readFileSync(join(ROOT, page), 'utf8');
const idsOf = (html) => [...html.matchAll(/<h\d id="(.*?)"/g)].map(([, id]) => id);
const sitePages = [...FILES].filter(([name]) => name.endsWith('.html'));

function targetsOf(page, ...types) {
  const targets = [];
  marked.walkTokens(marked.lexer(read(page)), ({ type, href }) => {
    if (types.includes(type) && !/^https?:/.test(href)) targets.push(href.split('#')[0]);
  });
  return targets.filter(Boolean).map((target) => posix.join(posix.dirname(page), target));
}

test('no page of the manual has an id twice', () => {
  for (const [name, html] of sitePages) {
    assert.deepEqual(idsOf(html), [...new Set(idsOf(html))], name);
  }
});

test('every link and picture leads to a file, and the README to every page', () => {
  for (const page of [...PAGES, 'CHANGELOG.md']) targetsOf(page, 'link', 'image').forEach(read);
  const reached = ['README.md', ...targetsOf('README.md', 'link')];
  assert.deepEqual(
    PAGES.filter((page) => !reached.includes(page)),
    [],
  );
});

test('on the site, every link leads to a page and a heading', () => {
  const address = /<(?:a href|img src)="(?!https?:|\.\.)([^"#]*)#?(.*?)"/g;
  for (const [name, html] of sitePages) {
    for (const [link, file, id] of html.matchAll(address)) {
      const target = file ? FILES.get(`manual/${file}`) : html;
      assert.ok(target && (!id || idsOf(target).includes(id)), `${link} in ${name}`);
    }
  }
});

test('each of the six guides has a picture, and at most 600 words', () => {
  const guides = PAGES.filter((page) => page.startsWith('docs/guides/'));
  assert.equal(guides.length, 6);
  for (const guide of guides) {
    assert.ok(targetsOf(guide, 'image').length, guide);
    assert.ok(read(guide).match(/\S+/g).length <= 600, guide);
  }
});
