import { findBrowser } from './browser.js';
import { webDriver } from './drivers/webdriver.js';
import { temporaryFolder } from './folder.js';
import { answers, cleanups, freePort, requireProgram, startProgram } from './programs.js';

const CHROMIUM_ARGS = [
  '--headless',
  '--disable-quic',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
  ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
];

const FIREFOX_PREFS = {
  // Without a sound card, a recording would fail as it starts.
  'media.cubeb.force_mock_context': true,
  'network.dns.disabled': true,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
};

async function startDisplay(cleanup) {
  const numberIn = (output) => output.match(/^\d+$/m)?.[0];
  const args = ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', '1280x1200x24'];
  const display = await startProgram(requireProgram('Xvfb'), args, { isReady: numberIn });
  cleanup.add(display.stop);
  return `:${numberIn(display.output())}`;
}

const SETUPS = {
  Chromium: () => ({
    program: requireProgram('chromedriver'),
    capabilities: { 'goog:chromeOptions': { binary: findBrowser(), args: CHROMIUM_ARGS } },
  }),
  Firefox: async () => ({
    program: requireProgram('geckodriver'),
    args: [`--websocket-port=${await freePort()}`],
    capabilities: {
      'moz:firefoxOptions': {
        binary: requireProgram('firefox-esr', 'firefox'),
        args: ['-headless'],
        prefs: FIREFOX_PREFS,
      },
    },
  }),
  // WebKitGTK has no headless mode.
  WebKit: async (cleanup) => ({
    program: requireProgram('WebKitWebDriver'),
    env: { DISPLAY: await startDisplay(cleanup), GDK_BACKEND: 'x11', NO_AT_BRIDGE: '1' },
    capabilities: {},
  }),
};

export const ENGINES = Object.keys(SETUPS);

async function request(method, url, body) {
  const headers = { 'content-type': 'application/json' };
  const response = await fetch(url, { method, headers, body: JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${value.error}: ${value.message} (${url})`);
  return value;
}

async function startSession(engine, cleanup) {
  // Keeps the browser's profile and caches out of the user's own folders.
  const home = temporaryFolder();
  cleanup.add(home.remove);
  const { program, args = [], env, capabilities } = await SETUPS[engine](cleanup);
  const port = await freePort();
  const origin = `http://127.0.0.1:${port}`;
  const server = await startProgram(program, [`--port=${port}`, ...args], {
    env: { ...env, HOME: home.path, TMPDIR: home.path },
    isReady: () => answers(`${origin}/status`),
  });
  cleanup.add(server.stop);

  const session = await request('POST', `${origin}/session`, {
    capabilities: { alwaysMatch: capabilities },
  });
  const url = `${origin}/session/${session.sessionId}`;
  cleanup.add(() => request('DELETE', url));
  await request('POST', `${url}/window/rect`, { width: 900, height: 1100 });
  return { url, version: session.capabilities.browserVersion };
}

/** Starts one of `ENGINES`, or throws where it is not installed. Call `stop` afterwards. */
export async function startEngine(engine) {
  const cleanup = cleanups();
  const { url, version } = await cleanup.onFailure(startSession(engine, cleanup));
  const send = (path, body = {}) => request('POST', `${url}/${path}`, body);
  return {
    version,
    driver: webDriver(send),
    open: (address) => send('url', { url: address }),
    reload: () => send('refresh'),
    stop: cleanup.run,
  };
}
