/** A frame's height at a width, as CSS. Snippets and the loader reserve exactly this much. */
export const frameHeight = (width: string) => `calc(0.7*max(288px,${width}) + 20.25em)`;
