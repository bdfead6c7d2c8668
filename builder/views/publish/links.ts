// Destinations that are an address on this site, which the one-file builder does not have.
import { html, nothing } from 'lit';
import { BUILDER_FILE } from '../../site/files.ts';
import { isOnThisComputer } from '../../address.ts';
import type { Embed } from '../../outputs/embed.ts';
import { filesOf, linkedPaths } from '../../outputs/media.ts';
import { fileStem } from '../../outputs/page.ts';
import { playLink } from '../../outputs/play-link.ts';
import { fitsQrCode, qrAddress, qrPicture } from '../../outputs/qr-code.ts';
import { linkTo } from '../../project/link.ts';
import { download } from '../../transfer.ts';
import { counted } from '../../wording.ts';
import { caution } from '../fields.ts';
import { action, copyable, named, steps, type Destination } from './parts.ts';

/** Past this, a code has over 100 squares a side. */
const DENSE_QR_BYTES = 900;

const onlyHere = () =>
  caution(
    isOnThisComputer(location.href) &&
      'This builder runs on your own computer, so its links work on no other.',
  );

const closingLinkLeftOut = ({ settings }: Embed) =>
  caution(
    !!settings['closing-link'] &&
      'The link after your closing message is left out, so that no link to this site can lead to another.',
  );

function qrStep(link: string, { settings }: Embed) {
  if (!fitsQrCode(link)) return html`<p>This list is too long for a QR code.</p>`;
  const save = async () =>
    download(`${fileStem(settings)}-qr.png`, await qrPicture(link), 'image/png');
  return html`<p>
      Or show the QR code.
      ${link.length > DENSE_QR_BYTES ? 'A long list makes it fine, so show it large.' : nothing}
    </p>
    <img class="qr-code" src=${qrAddress(link)} alt="QR code of the link" />
    ${action('Download the QR code', save)}`;
}

export const link: Destination = {
  name: 'A link and QR code',
  about: 'Opens the game alone, on any phone',
  standsAlone: true,
  needsSite: true,
  answer(_, embed) {
    const files = filesOf(embed).length;
    if (files) {
      return caution(
        `A link cannot carry the ${counted(files, 'file')} from your computer. Choose “A file”, or give the pictures and sounds by their web addresses.`,
      );
    }
    const address = playLink(embed);
    if (!address) return caution('This list is too long for a link. Choose “A file”.');
    const paths = linkedPaths(embed);
    return html`${onlyHere()} ${closingLinkLeftOut(embed)}
    ${caution(paths.length > 0 && `These addresses name no site, so they are looked for on this one: ${named(paths)}.`)}
    ${steps(
      html`<p>
          Send the link, or <a href=${address} target="_blank">open the game now</a>. All of it is
          in the link itself, and on no server.
        </p>
        ${copyable('link to the game', embed, () => address)}`,
      qrStep(address, embed),
    )}`;
  },
};

export const colleague: Destination = {
  name: 'A colleague',
  about: 'A link to go on editing, or the builder itself',
  needsSite: true,
  answer({ project }, embed) {
    const { address, lacksList, lacksMedia, lacksScript } = linkTo(project);
    return html`${onlyHere()}
    ${caution(lacksList && 'The list is too long for a link, and is left out. Send “A file” instead: it opens in the builder.')}
    ${caution(lacksMedia && 'Pictures and sounds from your computer are left out. To keep them, send “A file”: it opens in the builder.')}
    ${caution(lacksScript && 'The address of your script is left out, so that no link can slip code into a snippet. Send it separately.')}
    ${closingLinkLeftOut(embed)}
    ${steps(
      html`<p>Send this link. It opens the builder with your cards and choices.</p>
        ${copyable('link', embed, () => address)}`,
      import.meta.env.PROD
        ? html`<p>For use with no connection, send the builder itself, as one file.</p>
            <div><a class="button" href=${BUILDER_FILE} download>Download the builder</a></div>`
        : nothing,
    )}`;
  },
};
