import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { embedOf, tokens } from '../../../builder/outputs/embed.ts';
import { coveringHeight } from '../../../builder/outputs/frame.ts';
import { divForm, snippet, snippetWithStylesheet } from '../../../builder/outputs/markup.ts';
import { inFolder, uploadNames } from '../../../builder/outputs/media.ts';
import { shortcode } from '../../../builder/outputs/shortcode.ts';
import { checkSettings } from '../../../builder/project/settings.ts';
import { forAll } from '../../support/properties.js';

const pair = (front, back, note = '') => ({ faces: [front, back], note });
const WORDS = [pair({ text: 'dog' }, { text: 'perro' }, 'Roll it')];
const embed = (settings, pairs = [], cardBack) =>
  embedOf({ settings: { ...checkSettings({}), ...settings }, cardBack }, { pairs });
const file = (name, size = 1) => ({ name, blob: new Blob(['x'.repeat(size)]) });

describe('the builder’s markup', () => {
  it('leaves out an option that would do nothing', () => {
    const all = { difficulty: 'hard', pairs: '4', seed: 'a', protocol: 'lab' };
    const written = (more, pairs) => shortcode(embed({ ...all, ...more }, pairs));
    assert.equal(written(), '[memory_game game="memory-match" difficulty="hard" seed="a"]');
    assert.match(written({}, WORDS), /match" pairs="4" seed="a" deck="dog = perro"]/);
    assert.equal(
      written({ game: 'position-memory' }, WORDS),
      '[memory_game game="position-memory"]',
    );
    assert.equal(
      written({ game: 'memory-test', challenge: 'corsi', resume: 'on', pace: 'self' }),
      '[memory_game game="memory-test" challenge="corsi" protocol="lab" seed="a"]',
    );
    assert.doesNotMatch(written({ game: 'memory-test', challenge: 'grid' }), /protocol/);
  });

  it('tells only a reader with no JavaScript that it is needed', () => {
    for (const markup of [snippet(embed(), []), snippetWithStylesheet(embed(), []).markup]) {
      assert.match(markup, /<noscript slot="fallback">[^<]*needs JavaScript.<\/noscript>/);
    }
  });

  it('tells sound that is off from sound that is not stated', () => {
    const written = (sound) => /<memory-match.*?>/.exec(snippet(embed({ sound }), []))[0];
    assert.deepEqual(['', 'on', 'off'].map(written), [
      '<memory-match>',
      '<memory-match sound>',
      '<memory-match sound="off">',
    ]);
  });

  it('writes a note only under `notes`', () => {
    for (const write of [divForm, shortcode]) {
      assert.doesNotMatch(write(embed({}, WORDS)), /Roll it/);
      assert.match(write(embed({ notes: 'on' }, WORDS)), /Roll it/);
    }
  });

  it('gives two looks two classes, and uses no inline style beside them', () => {
    const closing = { 'closing-link': '/next' };
    const [a, b] = ['#111', '#222'].map((accent) =>
      snippetWithStylesheet(embed({ accent, ...closing }, WORDS), []),
    );
    const classOf = ({ markup }) => /class="(.*?)"/.exec(markup)[1];
    assert.notEqual(classOf(a), classOf(b));
    assert.ok(a.stylesheet.split('\n').every((rule) => rule.startsWith(`.${classOf(a)}`)));
    assert.doesNotMatch(a.markup, /style=/);
  });

  it('writes no closing link that is not on the web', () => {
    const project = embed({ closing: 'Bye', 'closing-link': 'javascript:go()' });
    for (const text of [divForm(project), shortcode(project)])
      assert.doesNotMatch(text, /go\(|href/);
  });

  const awkward = fc
    .array(fc.constantFrom(...'<>"\'()[]{};\\ \n&=|é', '</style>', 'a', '%22'), { minLength: 1 })
    .map((pieces) => `a${pieces.join('')}a`);

  it('keeps any text inside its own place', () => {
    const write = (text) => {
      const line = text.replaceAll('\n', ' ');
      const settings = { notes: 'on', heading: line, closing: line, 'closing-label': line };
      const faces = [
        { text, picture: text, audio: `/${text}` },
        { text, audio: `/${text}`, soundOnly: true },
      ];
      return embed({ ...settings, 'closing-link': `/${line}` }, [pair(...faces, text)], text);
    };
    const skeleton = (project) => [
      divForm(project).replace(/[^<>"\n]/g, ''),
      shortcode(project).replace(/[^[\]"|=\n]/g, ''),
    ];
    forAll([awkward], (text) => {
      assert.deepEqual(skeleton(write(text)), skeleton(write('a')));
      assert.match(
        tokens(write(text))[0],
        /^--game-card-back:url\([^\s"'()\\<>]+\) center\S+ no-repeat \S+$/,
      );
    });
  });
});

describe('files to upload', () => {
  const files = [file('Käse.JPG'), file('kase.jpg'), file('犬.mp3', 40), file('猫.mp3', 40)];
  const [a, b, c, d] = files;
  const project = embed(
    {},
    [pair({ text: 'a', picture: a, audio: c }, { text: 'b', audio: d })],
    b,
  );

  it('get plain names that differ', () => {
    const names = files.map((one) => uploadNames(project).get(one));
    assert.deepEqual(names, ['kase-1.jpg', 'kase-1-2.jpg', 'card-14.mp3', 'card-14-2.mp3']);
  });

  it('get other names in another series', () => {
    const nameIn = (series) => uploadNames({ ...project, settings: { series } }).get(files[0]);
    assert.notEqual(nameIn('week 1'), nameIn('week 2'));
  });

  it('are looked for in the folder that was typed', () => {
    for (const folder of ['www.myblog.com/games', 'https://www.myblog.com/games/']) {
      assert.match(
        divForm(inFolder(project, folder)),
        /"https:\/\/www.myblog.com\/games\/kase-1.jpg"/,
      );
    }
  });
});

describe('the height that a snippet holds', () => {
  it('is the usual one where that is enough', () => {
    assert.equal(
      coveringHeight((width) => 0.7 * width + 324),
      undefined,
    );
  });

  it('covers a game that is tallest between the narrowest and the widest column', () => {
    const heightAt = (width) => (width === 343 ? 900 : 700);
    assert.deepEqual(coveringHeight(heightAt), { percent: 0, pixels: 900 });
  });
});
