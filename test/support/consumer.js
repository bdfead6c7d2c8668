import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { temporaryFolder } from './folder.js';
import { ROOT } from './server.js';

export const MANIFEST = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));

const COMPILER_OPTIONS = {
  strict: true,
  noEmit: true,
  target: 'es2022',
  skipDefaultLibCheck: true,
};

/** Runs a program and returns its output, or fails with all that it printed. */
export function run(cwd, program, ...args) {
  const { status, stdout, stderr, error } = spawnSync(program, args, { cwd, encoding: 'utf8' });
  assert.equal(status, 0, `${program} ${args.join(' ')}\n${error ?? stdout + stderr}`);
  return stdout;
}

/** Packs the checkout as it was last built, and returns the path of the tarball in `folder`. */
export function pack(folder) {
  run(ROOT, 'npm', 'pack', '--ignore-scripts', '--pack-destination', folder);
  return join(folder, `${MANIFEST.name}-${MANIFEST.version}.tgz`);
}

/** Someone else's project. Only the compiler and the bundler are borrowed from the checkout. */
export function createConsumer() {
  const folder = temporaryFolder({ 'package.json': '{ "private": true, "type": "module" }' });
  const inFolder = (...command) => run(folder.path, ...command);

  return {
    ...folder,
    install: (...specs) =>
      inFolder('npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', ...specs),
    node: (code) => inFolder(process.execPath, '--input-type=module', '--eval', code),

    /** Compiles strictly, the package's own declarations included. */
    typeCheck(files, options) {
      for (const [name, code] of Object.entries(files)) folder.write(name, code);
      const compilerOptions = { ...COMPILER_OPTIONS, ...options };
      folder.write('tsconfig.json', JSON.stringify({ compilerOptions, files: Object.keys(files) }));
      inFolder(process.execPath, join(ROOT, 'node_modules/typescript/bin/tsc'));
    },

    /** Builds a page into the project's `dist`, and returns the paths of the modules in it. */
    async bundle(script, body = '') {
      folder.write('main.jsx', script);
      folder.write(
        'index.html',
        `<!doctype html>${body}<script type="module" src="./main.jsx"></script>`,
      );
      const { output } = await build({ root: folder.path, configFile: false, logLevel: 'error' });
      return output.flatMap(({ moduleIds = [] }) => moduleIds);
    },
  };
}
