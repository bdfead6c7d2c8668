import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { createConsumer, MANIFEST, pack } from '../support/consumer.js';
import { recipe } from '../support/docs.js';
import { releaseData } from '../support/release.js';
import { ROOT, serve } from '../support/server.js';
import { assertPlays, useVisitor } from '../support/visitor.js';

const FOLDERS = {
  'game-shell': 'shell',
  'memory-match': 'games/memory-match',
  'memory-test': 'games/memory-test',
  'position-memory': 'games/position-memory',
};
const TAGS = Object.keys(FOLDERS);
const REACT = ['react', 'react-dom', '@types/react'];

const definedOf = (tags) => tags.filter((tag) => customElements.get(tag));
const fixture = (name) => ({ [name]: readFileSync(new URL(`consumer/${name}`, import.meta.url)) });

/** Installs the package into a new project for the suite, and tests what every install must do. */
function useInstall(specIn) {
  const visit = useVisitor();
  const project = createConsumer();
  before(() => project.install(specIn(project.path)));
  after(project.remove);

  async function visitFolder(folder, act, routes) {
    const server = await serve({ folder: join(project.path, folder), routes });
    await visit(server.origin, act).finally(server.close);
  }

  it("type-checks without React's types", () => {
    assert.ok(!existsSync(join(project.path, 'node_modules/@types/react')));
    project.typeCheck(fixture('elements.ts'), { module: 'nodenext' });
  });

  it('plays from the script file', () =>
    visitFolder('node_modules/memory-games/dist', (driver) => assertPlays(driver, 'memory-match'), {
      '/': `<!doctype html>${recipe('The snippet', 'html')}`,
    }));

  it('plays from the loader', () =>
    visitFolder('node_modules/memory-games/dist', (driver) => assertPlays(driver, 'memory-match'), {
      '/': `<!doctype html>${recipe('The single script or the loader', 'html')}<memory-match></memory-match>`,
    }));

  it('plays from a bundled import', async () => {
    const games = '<position-memory></position-memory><memory-test></memory-test>';
    await project.bundle(`import 'memory-games';`, `<game-shell>${games}</game-shell>`);
    await visitFolder('dist', async (driver) => {
      assert.deepEqual(await driver.evaluate(definedOf, TAGS), TAGS);
      await assertPlays(driver, 'position-memory');
      await assertPlays(driver, 'number-span');
    });
  });

  return { project, visitFolder };
}

describe('installed from a git URL', () => {
  useInstall(() => `git+${pathToFileURL(join(ROOT, '.git'))}`);
});

describe('installed from npm pack', () => {
  const { project, visitFolder } = useInstall(pack);

  it('types one element imported alone', () => {
    project.typeCheck(fixture('one-element.ts'), { module: 'preserve' });
  });

  it('types a language as a module, whose import adds it', async () => {
    const code = `import german from 'memory-games/locales/de'; export const name: string = german.name;`;
    project.typeCheck({ 'language.ts': code }, { module: 'nodenext' });
    const imports = `import 'memory-games/memory-match'; import 'memory-games/locales/de';`;
    await project.bundle(imports, '<memory-match lang="de"></memory-match>');
    await visitFolder('dist', (_, page) =>
      page.getByRole('button', { name: 'Neustart' }).waitFor(),
    );
  });

  it('exports every type that the release did', () => {
    const lines = Object.entries(releaseData('imports').modules).flatMap(([entry, { types }]) =>
      types.map((type) => `import('${entry}').${type}`),
    );
    project.typeCheck({ 'released.ts': `export type All = [${lines}];` }, { module: 'nodenext' });
  });

  for (const entry of ['memory-games', ...TAGS.map((tag) => `memory-games/${tag}`)]) {
    it(`imports ${entry} in Node, and gives it no window`, () => {
      const code = `import '${entry}'; console.log(typeof window, typeof document);`;
      assert.equal(project.node(code), 'undefined undefined\n');
    });
  }

  for (const tag of TAGS) {
    it(`bundles ${tag} without the other elements`, async () => {
      const modules = await project.bundle(`import 'memory-games/${tag}';`, `<${tag}></${tag}>`);
      const isBundled = (other) =>
        modules.some((id) => id.includes(`/dist/modules/${FOLDERS[other]}/`));
      assert.deepEqual(TAGS.filter(isBundled), [tag]);

      await visitFolder('dist', async (driver) => {
        assert.deepEqual(await driver.evaluate(definedOf, TAGS), [tag]);
        if (tag !== 'game-shell') await assertPlays(driver, tag === 'memory-test' ? 'grid' : tag);
      });
    });
  }

  describe('beside React', () => {
    const component = recipe('React and Next', 'tsx');
    before(() =>
      project.install(...REACT.map((name) => `${name}@${MANIFEST.devDependencies[name]}`)),
    );

    it("type-checks JSX, and the docs' component", () => {
      const files = { ...fixture('elements.ts'), ...fixture('jsx.tsx'), 'docs.tsx': component };
      project.typeCheck(files, { module: 'preserve', jsx: 'react-jsx' });
    });

    it("plays the docs' component", async () => {
      project.write('docs.tsx', component);
      await project.bundle(
        `import { createRoot } from 'react-dom/client';
          import { Vocabulary } from './docs.tsx';
          const root = createRoot(document.querySelector('main'));
          root.render(<Vocabulary onScore={(score) => (document.title = score)} />);`,
        '<main></main>',
      );
      await visitFolder('dist', async (driver, page) => {
        const pairs = [
          ['dog', 'perro'],
          ['cat', 'gato'],
        ];
        const { score } = await assertPlays(driver, 'memory-match', { pairs });
        assert.equal(await page.title(), String(score));
      });
    });
  });
});
