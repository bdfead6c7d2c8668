/** Tall whatever the window, since a game in a low one lays itself out another way. */
const STYLE =
  'position:fixed;inset:0 auto auto 0;width:100%;height:900px;border:0;opacity:0;pointer-events:none';

/** Loads a page in a frame that nobody sees. */
export function openOffstage(title: string, srcdoc: string): Promise<HTMLIFrameElement> {
  const frame = Object.assign(document.createElement('iframe'), { title, srcdoc, inert: true });
  frame.style.cssText = STYLE;
  return new Promise((resolve) => {
    frame.addEventListener('load', () => resolve(frame));
    document.body.append(frame);
  });
}
