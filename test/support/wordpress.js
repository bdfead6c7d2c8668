import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { copyFile, cp, writeFile } from 'node:fs/promises';
import { userInfo } from 'node:os';
import { join, resolve } from 'node:path';
import { after, afterEach, before } from 'node:test';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { temporaryFolder } from './folder.js';
import { answers, cleanups, freePort, missing, requireProgram, startProgram } from './programs.js';
import { DIST } from './server.js';

const run = promisify(execFile);

/** Where .ci/install-hosts puts each version. */
export const VERSIONS = {
  oldest: process.env.WORDPRESS_PATH ?? '/usr/share/wordpress',
  newest: process.env.WORDPRESS_NEWEST_PATH ?? '/opt/wordpress-newest/usr/share/wordpress',
};

const supportFile = (name) => fileURLToPath(new URL(`wordpress/${name}`, import.meta.url));

/** Wraps markup as the block editor saves a Custom HTML block. */
export const htmlBlock = (html) => `<!-- wp:html -->\n${html}\n<!-- /wp:html -->`;

async function startDatabase(folder, socket) {
  const options = ['--no-defaults', `--datadir=${folder}`, '--innodb-log-file-size=8M'];
  if (userInfo().uid === 0) options.push('--user=root');
  await run(requireProgram('mariadb-install-db'), [
    ...options,
    '--auth-root-authentication-method=normal',
    '--skip-test-db',
  ]);
  return startProgram(
    requireProgram('mariadbd'),
    [...options, `--socket=${socket}`, '--skip-networking'],
    { isReady: (output) => output.includes('ready for connections') },
  );
}

async function copyWordPress(source, root) {
  if (!existsSync(join(source, 'wp-settings.php'))) throw missing(`WordPress at ${source}`);
  // Debian links these two to files under /etc that only root may read.
  const filter = (path) => !/\/(\.htaccess|wp-config\.php)$/.test(path);
  await cp(source, root, { recursive: true, dereference: true, filter });
  await copyFile(supportFile('wp-config.php'), join(root, 'wp-config.php'));
  await writeFile(join(root, 'favicon.ico'), '');
}

async function startSite(cleanup, source) {
  const php = requireProgram('php');
  const folder = temporaryFolder();
  cleanup.add(folder.remove);
  const root = join(folder.path, 'site');
  const socket = join(folder.path, 'db.sock');
  await copyWordPress(source, root);
  cleanup.add((await startDatabase(join(folder.path, 'db'), socket)).stop);

  const address = `127.0.0.1:${await freePort()}`;
  const origin = `http://${address}`;
  const env = { SITE_ROOT: root, SITE_ORIGIN: origin, SITE_SOCKET: socket };
  async function command(name, input = {}) {
    const running = run(php, [supportFile('commands.php'), name], {
      env: { ...process.env, ...env },
    });
    running.child.stdin.end(JSON.stringify(input));
    return JSON.parse((await running).stdout);
  }

  const version = await command('install');
  const server = await startProgram(php, ['-S', address, '-t', root], {
    // The editor asks for many things at once.
    env: { ...env, PHP_CLI_SERVER_WORKERS: '4' },
    isReady: () => answers(`${origin}/readme.html`),
  });
  cleanup.add(server.stop);
  return { folder, origin, command, server, version };
}

/** Starts a new WordPress site on loopback, with a MariaDB of its own. Call `stop` afterwards. */
export async function startWordPress(source = VERSIONS.oldest) {
  const cleanup = cleanups();
  const { folder, origin, command, server, version } = await cleanup.onFailure(
    startSite(cleanup, source),
  );

  return {
    origin,
    version,
    stop: cleanup.run,

    /**
     * Publishes a post as a user of that role, through the REST route that the editor uses.
     * Resolves to `{ id, url, saved }`, where `saved` is the content that the save filters left.
     */
    publish: ({ content, role = 'administrator', title = 'A game' }) =>
      command('publish', { content, role, title }),

    /** Installs and activates a plugin, as Plugins > Add New > Upload does. */
    installPlugin: (zipPath) => command('install_plugin', { zip: resolve(zipPath) }),

    /** The cookies of a logged-in user of that role, as Playwright takes them. */
    cookiesOf: (role) => command('cookies', { role }),

    /** Adds a file to the media library. */
    addMedia: (name, content, alt = '') =>
      command('add_media', { name, alt, base64: Buffer.from(content).toString('base64') }),

    /** Puts a file on the site, as SFTP would, and returns its address. */
    putFile(path, content) {
      folder.write(join('site', path), content);
      return new URL(path, origin).href;
    },

    /** The errors, warnings and notices that PHP has logged while serving pages. */
    phpErrors: () => server.output().match(/PHP (Fatal error|Parse error|Warning|Notice).*/g) ?? [],
  };
}

/** Keeps one site for the suite, and fails a test on any error that PHP has logged. */
export function useWordPress({ source, hasPlugin = true } = {}) {
  const site = {};
  before(async () => {
    Object.assign(site, await startWordPress(source));
    if (hasPlugin) await site.installPlugin(join(DIST, 'memory-games-wordpress.zip'));
  });
  afterEach(() => assert.deepEqual(site.phpErrors(), []));
  after(() => site.stop?.());
  return site;
}
