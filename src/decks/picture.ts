// A picture shows whole, unless it has so nearly its card's shape that filling the card loses little.
import { html } from 'lit';
import { ref } from 'lit/directives/ref.js';

const MOST_LOST = 0.1;

/** Marks the face, and not the picture, since a page's rule on that part must win. */
function fit(picture: HTMLImageElement) {
  const { naturalWidth, naturalHeight, clientWidth, clientHeight } = picture;
  const stretch = (naturalWidth * clientHeight) / (naturalHeight * clientWidth);
  const lost = 1 - Math.min(stretch, 1 / stretch);
  picture.parentElement?.toggleAttribute('data-fills', lost < MOST_LOST);
}

let observer: ResizeObserver | undefined;

/** A card's shape follows the room that the board has. */
function followSize(picture?: Element) {
  observer ??= new ResizeObserver((entries) => {
    for (const { target } of entries) {
      if (target.isConnected) fit(target as HTMLImageElement);
      else observer!.unobserve(target);
    }
  });
  if (picture) observer.observe(picture);
}

const onLoad = ({ target }: Event) => fit(target as HTMLImageElement);

export const renderPicture = (src: string, alt: string, loading: 'eager' | 'lazy' = 'eager') =>
  html`<img
    loading=${loading}
    src=${src}
    alt=${alt}
    draggable="false"
    @load=${onLoad}
    ${ref(followSize)}
  />`;
