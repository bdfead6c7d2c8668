import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { tsImport } from 'tsx/esm/api';
import { assertAccessible, useDemoSite } from '../../support/builder.js';

const load = (path) => tsImport(`../../../${path}`, import.meta.url);
const { GAMES } = await load('src/games/definitions.ts');
const { attributeOf } = await load('src/core/options.ts');
const { LOCALES } = await load('scripts/languages.ts');

const LIST = 'sun,sol\nmoon,luna\nstar,estrella';
/** These have fields in other words than their definition's. */
const OWN_FIELDS = ['seed', 'sound', 'timeLimit', 'moveLimit'];

describe('the builder’s options', () => {
  const site = useDemoSite();
  const open = (act, options) => site.open('builder.html', act, options);

  for (const { tag, name, options, asksQuestions } of GAMES) {
    it(`offer everything that ${name} defines`, () =>
      open(async (builder) => {
        await builder.choose(name);
        if (asksQuestions) await builder.paste(LIST);
        await builder.goTo('snippet');
        const written = async () =>
          new RegExp(`<${tag}.*?>`).exec(await builder.field('The snippet').inputValue())[0];
        const unmet = ({ when = {} }) =>
          Object.entries(when).filter(([other, allowed]) =>
            other === 'deck' ? allowed : !allowed.includes(options[other].fallback),
          );
        async function meet([other, allowed]) {
          if (other === 'deck') return builder.paste(LIST);
          for (const condition of unmet(options[other])) await meet(condition);
          await builder
            .field(other === 'seed' ? 'Puzzle' : options[other].label)
            .selectOption(allowed[0]);
        }
        const entries = Object.entries(options)
          .filter(([option]) => !OWN_FIELDS.includes(option))
          .sort(([, a], [, b]) => unmet(a).length - unmet(b).length);

        for (const [option, definition] of entries) {
          const { label, kind, values = {}, fallback, highest } = definition;
          const attribute = attributeOf(option);
          for (const condition of unmet(definition)) await meet(condition);
          const field = builder.field(label);
          if (kind === 'flag') await field.check();
          if (kind === 'text') await field.fill(option === 'archive' ? '2026-01-01' : '2');
          if (kind === 'number') await field.selectOption(String(highest));
          if (kind === 'list') await builder.field(Object.values(values)[0]).check();
          const choices = kind === 'choice' ? Object.keys(values) : [];
          for (const value of choices.filter((it) => it !== fallback)) {
            await field.selectOption(value);
            assert.ok((await written()).includes(` ${attribute}="${value}"`), value);
          }
          assert.match(await written(), new RegExp(` ${attribute}\\b`));
          if (choices.length) await field.selectOption({ index: 0 });
        }
      }));
  }

  it('offer every language, and turn resume on, saying what it stores', () =>
    open(async (builder) => {
      const offered = await builder
        .field('Language of the game')
        .evaluate(({ options }) => [...options].map(({ value }) => value));
      assert.deepEqual(offered.sort(), ['', ...LOCALES.map(({ lang }) => lang)].sort());
      assert.match(await builder.copy('snippet'), /<memory-match resume>/);
      await builder.sees('Stores the deal, the moves and the time');
    }));

  it('say where a value is not used, or is read another way', () =>
    open(async (builder) => {
      await builder.field('Players, or their names').fill('9');
      await builder.sees('That is not used. It can be 1 to 4');
      await builder.goTo('snippet');
      await builder.field('Address of the script').fill('www.myblog.com/x.js');
      await builder.sees('Read as https://www.myblog.com/x.js');
      assert.match(
        await builder.copy('snippet'),
        /src="https:\/\/www.myblog.com\/x.js"><\/script><game-shell><memory-match resume>/,
      );
      assert.doesNotMatch(await builder.copy('link'), /myblog/);
      await builder.sees('The address of your script is left out');
    }));

  it('darken a preset', () =>
    open(async (builder) => {
      await builder.choose('Seaside');
      await builder.select('Light or dark', 'Dark');
      const frame = builder.preview.locator('[theme="dark"] [part="frame"]');
      const colour = await frame.evaluate((node) => getComputedStyle(node).backgroundColor);
      assert.equal(colour, 'rgb(14, 42, 48)');
      assert.ok(await builder.page.getByRole('radio', { name: 'Seaside' }).isChecked());
    }));

  it('are previewed with all faces, and with each game’s result', () =>
    open(async (builder) => {
      await builder.paste(LIST);
      await builder.choose('All faces');
      const pairs = builder.page.getByRole('list', { name: 'All the pairs' }).getByRole('listitem');
      assert.match(await pairs.nth(2).textContent(), /star\s+estrella/);

      await builder.choose('Result');
      const showsResult = async (words) => {
        await builder.field('Closing message').fill(words);
        await builder.preview.getByText(words).waitFor();
        assert.ok(await builder.field('Closing message').evaluate((it) => it.matches(':focus')));
      };
      for (const { name, options } of GAMES) {
        await builder.choose(name);
        await showsResult(`After ${name}`);
        for (const challenge of Object.keys(options.challenge?.values ?? {})) {
          await builder.field(options.challenge.label).selectOption(challenge);
          await showsResult(`After ${challenge}`);
        }
      }
    }));

  it('pass axe at every destination, dark at 320 px', () =>
    open(
      async (builder) => {
        await builder.paste(`${LIST}\nsky,`);
        await builder.select('Language of the game', 'German');
        await builder.button('Try it').click();
        await builder.choose('All faces');
        await assertAccessible(builder.page);
        await builder.button('Close the preview').click();
        const folds = builder.page.locator('details');
        await folds.evaluateAll((all) => all.forEach((fold) => (fold.open = true)));
        const answers = builder.page.locator('.destinations');
        for (const answer of await answers.getByRole('radio').all()) {
          await answer.check();
          await assertAccessible(builder.page);
        }
      },
      { colorScheme: 'dark', viewport: { width: 320, height: 800 } },
    ));
});
