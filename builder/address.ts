/** Whether a page may load `address`: one on the web, or a path on the page's own site. */
export function isWebAddress(address: string): boolean {
  if (!address.trim()) return false;
  try {
    return /^https?:$/.test(new URL(address, 'https://site.invalid/').protocol);
  } catch {
    return false;
  }
}

export const isOnThisComputer = (address: string) =>
  /^https?:\/\/(localhost|127\.[\d.]+|\[::1\])[:/]/i.test(address);

export const STARTS_WITH_SITE = /^(?:[\p{L}\p{N}-]+\.)+\p{L}{2,}(?::\d+)?(?:[/?#]|$)/u;
export const LONE_FILE =
  /^[^/]+\.(?:js|html?|php|pdf|png|jpe?g|gif|webp|avif|svg|mp[34]|m4a|aac|og[ag]|opus|flac|wav|web[am])(?:[?#]|$)/i;

/** An address as its writer meant it: a browser takes `www.myblog.com/x.js` for a folder's file. */
export function fullAddress(typed: string): string {
  const address = typed.trim();
  return STARTS_WITH_SITE.test(address) && !LONE_FILE.test(address)
    ? `https://${address}`
    : address;
}

/** The full address, or nothing where a page may not load it. */
export const usableAddress = (typed: string) =>
  isWebAddress(fullAddress(typed)) ? fullAddress(typed) : '';

/** The same for a link, which may also write an email or dial a number. */
export const usableLink = (typed: string) =>
  /^\s*(mailto|tel):\s*\S/i.test(typed) ? typed.trim() : usableAddress(typed);
