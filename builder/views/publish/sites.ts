// Destinations that take markup, and have the script and the media as files of their own.
import { html, nothing } from 'lit';
import { GAMES } from '../../../src/games/definitions.ts';
import { gameScriptFile, IS_ONE_FILE, PLUGIN_FILE, SCRIPT_FILE } from '../../site/files.ts';
import { languageFile } from '../../site/language-files.ts';
import { isOnThisComputer, usableAddress } from '../../address.ts';
import type { Embed } from '../../outputs/embed.ts';
import { divForm, scriptTags, snippet, snippetWithStylesheet } from '../../outputs/markup.ts';
import { filesOf, inFolder, mediaZip, uploadNames } from '../../outputs/media.ts';
import { fileStem } from '../../outputs/page.ts';
import { hostedScripts, scriptAddresses, scriptName, scriptSource } from '../../outputs/scripts.ts';
import { shortcode } from '../../outputs/shortcode.ts';
import { BUILDER_OPTIONS } from '../../project/settings.ts';
import type { Store } from '../../project/store.ts';
import { download, fetchFile } from '../../transfer.ts';
import { counted } from '../../wording.ts';
import { folded, warning } from '../fields.ts';
import { optionField } from '../option-fields.ts';
import { addressSetting } from '../text-settings.ts';
import { action, copyable, named, steps, type Destination } from './parts.ts';

const SITE_FOLDER = '/memory-games/';

/** Where WordPress puts this month's uploads, unless it is told otherwise. */
function libraryFolder(today = new Date()) {
  const month = String(today.getMonth() + 1).padStart(2, '0');
  return `/wp-content/uploads/${today.getFullYear()}/${month}/`;
}

const uploaded = (embed: Embed, usualFolder: string) =>
  inFolder(embed, usableAddress(embed.settings['media-folder']) || usualFolder);

function mediaStep(store: Store, embed: Embed, where: string, usualFolder: string) {
  if (!filesOf(embed).length) return nothing;
  const names = [...uploadNames(embed).values()];
  const save = async () =>
    download(`${fileStem(embed.settings)}-media.zip`, await mediaZip(embed), 'application/zip');
  return html`<p>
      Download and unzip ${counted(names.length, 'file')}, and upload them to ${where}.
    </p>
    <p class="hint">${named(names)}</p>
    ${action('Download the pictures and sounds', save)}
    ${addressSetting(store, 'media-folder', {
      placeholder: usualFolder,
      hint: 'An uploaded file’s address, without the file’s name. Leave it empty to use the one shown.',
    })}`;
}

function scriptWarning({ settings }: Embed, file: string) {
  const { script, language } = hostedScripts(settings, file);
  if (isOnThisComputer(script)) {
    return 'This address works on this computer only. Put the script on your site and enter its address.';
  }
  const remedy = `Upload ${scriptName(settings, file)}, and enter its address.`;
  const name = script.split('/').at(-1)!;
  const other = GAMES.find(({ tag }) => tag !== settings.game && name.startsWith(`${tag}.`));
  if (other) return `That script has only ${other.name}. ${remedy}`;
  const plain = [SCRIPT_FILE, gameScriptFile(settings.game)].find((it) => name.includes(it));
  const lacksLanguage = !!plain && !!languageFile(settings.lang, plain) && !language;
  return lacksLanguage && `${plain} would play in English. ${remedy}`;
}

function scriptStep(store: Store, embed: Embed, file = gameScriptFile(embed.settings.game)) {
  const { settings } = embed;
  const hasLanguage = !!languageFile(settings.lang, file);
  const save = async () =>
    download(scriptName(settings, file), await scriptSource(settings, file), 'text/javascript');
  return html`<p>
      Upload the script to your site, once.
      ${hasLanguage ? 'The game’s language is inside it.' : nothing}
    </p>
    ${action('Download the script', save)}
    ${addressSetting(store, 'script', {
      placeholder: hostedScripts({ ...settings, script: '' }, file).script,
      hint: `Leave it empty to use ${IS_ONE_FILE ? 'the address shown' : 'this site’s copy'}.`,
    })}
    ${warning(scriptWarning(embed, file))}
    ${
      hasLanguage
        ? folded(
            'My site has the language in a file of its own',
            !!settings['language-script'],
            addressSetting(store, 'language-script'),
          )
        : nothing
    }`;
}

export const ownSite: Destination = {
  name: 'My own site',
  about: 'Where I can add HTML and upload a file',
  answer(store, embed) {
    const scripts = scriptAddresses(embed.settings);
    const plain = () => snippet(uploaded(embed, SITE_FOLDER), scripts);
    const strict = () => snippetWithStylesheet(uploaded(embed, SITE_FOLDER), scripts);
    const isStrict = embed.settings.stylesheet === 'on';
    return steps(
      scriptStep(store, embed),
      mediaStep(store, embed, 'one folder of your site', SITE_FOLDER),
      html`<p>Paste this line into an HTML block or a template.</p>
        ${copyable('snippet', embed, isStrict ? () => strict().markup : plain)}
        ${optionField(store, 'stylesheet', BUILDER_OPTIONS.stylesheet)}`,
      isStrict
        ? html`<p>Add these rules to your site’s stylesheet.</p>
            ${copyable('stylesheet', embed, () => strict().stylesheet)}`
        : nothing,
    );
  },
};

export const strictEditor: Destination = {
  name: 'An editor that strips scripts',
  about: 'A plain div, which most editors keep',
  answer: (store, embed) =>
    steps(
      // A site's header serves every game that its posts will have.
      scriptStep(store, embed, SCRIPT_FILE),
      html`<p>
          Have the site’s owner add this line to its header, once. The WordPress plugin does that
          itself.
        </p>
        ${copyable('script line', { ...embed, pairs: [] }, () => scriptTags(scriptAddresses(embed.settings, SCRIPT_FILE)))}`,
      mediaStep(store, embed, 'one folder of your site', SITE_FOLDER),
      html`<p>Paste this into your post’s HTML.</p>
        ${copyable('div', embed, () => divForm(uploaded(embed, SITE_FOLDER)))}`,
    ),
};

const savePlugin = async () =>
  download(PLUGIN_FILE, await fetchFile(PLUGIN_FILE), 'application/zip');

export const wordpress: Destination = {
  name: 'WordPress',
  about: 'Where plugins can be installed',
  answer: (store, embed) =>
    steps(
      html`<p>Install the plugin once, under Plugins, Add New, Upload Plugin.</p>
        ${action('Download the plugin', savePlugin)}`,
      mediaStep(store, embed, 'the Media Library', libraryFolder()),
      html`<p>Paste this into a post. Any author can.</p>
        ${copyable('shortcode', embed, () => shortcode(uploaded(embed, libraryFolder())))}`,
    ),
};
