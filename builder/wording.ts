export const count = (number: number) => number.toLocaleString('en');

export const counted = (number: number, noun: string) =>
  `${count(number)} ${noun}${number === 1 ? '' : 's'}`;

export const quote = (text: string) => `“${text.length > 40 ? `${text.slice(0, 39)}…` : text}”`;
