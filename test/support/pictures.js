/** The address of a picture of one colour, `width` times as wide as it is high. */
export const picture = (colour, width = 1) =>
  `data:image/svg+xml,${encodeURIComponent(
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} 1"><path d="M0 0h${width}v1H0" fill="${colour}"/></svg>`,
  )}`;

export const BROKEN_PICTURE = 'data:image/png,no-picture';

/** The test runner leaves this request hanging. */
export const STALLED_PICTURE = '/never-answers';
