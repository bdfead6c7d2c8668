import { html } from 'lit';
import type { Shape } from './shape-names.js';

const SHAPES: Record<Shape, [fill: string, outline: string]> = {
  circle: ['#f0604d', 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18z'],
  square: ['#4f8ff0', 'M4 4h16v16H4z'],
  triangle: ['#43b672', 'M12 3l10 17H2z'],
  star: ['#fac637', 'M12 2l3 6.5 7 1-5 5 1 7-6-3.5-6 3.5 1-7-5-5 7-1z'],
  heart: ['#f472a6', 'M12 21C5 16 2 12.5 2 8.5a5 5 0 0 1 10-.5 5 5 0 0 1 10 .5c0 4-3 7.5-10 12.5z'],
  diamond: ['#40cbd6', 'M12 1.5 20 12l-8 10.5L4 12z'],
  hexagon: ['#a27af0', 'M7 3.5h10l5 8.5-5 8.5H7L2 12z'],
  pentagon: ['#f79640', 'M12 2l10 7.5L18 21H6L2 9.5z'],
  cross: ['#a5cf45', 'M9 3h6v6h6v6h-6v6H9v-6H3V9h6z'],
  arrow: ['#21a39a', 'M2 9h10V3l10 9-10 9v-6H2z'],
  moon: ['#b3b4f7', 'M11 2.5a9.5 9.5 0 1 0 10.5 12A8 8 0 0 1 11 2.5z'],
  sun: [
    '#ffab1f',
    'M12 6.5a5.5 5.5 0 1 0 0 11 5.5 5.5 0 0 0 0-11zM12 1v3m0 16v3M1 12h3m16 0h3M4 4l2 2m12 12 2 2M4 20l2-2M18 6l2-2',
  ],
  lightning: ['#ede65a', 'M14 1.5 4 14h6l-1 8.5L20 9h-7z'],
  cloud: ['#9fd4f7', 'M6 19a4.5 4.5 0 0 1-.5-9 6.3 6.3 0 0 1 12.5 0 4.5 4.5 0 0 1 0 9z'],
  flower: [
    '#da68dd',
    'M8.5 7.5a3.8 3.8 0 1 1 7 0 3.8 3.8 0 1 1 2 6.5 3.8 3.8 0 1 1-5.5 4 3.8 3.8 0 1 1-5.5-4 3.8 3.8 0 1 1 2-6.5zM12 10a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z',
  ],
  bell: [
    '#c78d52',
    'M12 2.5a6 6 0 0 0-6 6c0 5-1 7-3 9.5h18c-2-2.5-3-4.5-3-9.5a6 6 0 0 0-6-6zM9 18a3 3.5 0 0 0 6 0',
  ],
  note: ['#6a6fe8', 'M8 5l13-3v14.5a3.5 3 0 1 1-2.5-3V7l-8 2v10a3.5 3 0 1 1-2.5-3z'],
  crown: ['#d9455f', 'M4 20 2 6l6 5 4-8 4 8 6-5-2 14z'],
};

const ICONS = {
  hide: 'M3 10c4.5 6 13.5 6 18 0M12 14.5V18m-5-4.7-2 3m12-3 2 3',
  bars: 'M4 7h16M4 12h16M4 17h16',
  close: 'M6 6l12 12M18 6 6 18',
  again: 'M5.4 9a7.3 7.3 0 1 1-.4 5M4.5 4.5V9H9',
  check: 'M5 13l5 5 9-11',
  wrong: 'M6 6l12 12M18 6 6 18',
};

const draw = (className: string, fill: string, path: string) =>
  html`<svg class=${className} viewBox="0 0 24 24" aria-hidden="true">
    <path fill=${fill} d=${path} />
  </svg>`;

export const filledDrawing = (fill: string, outline: string) => draw('shape', fill, outline);

export const shape = (name: Shape) => filledDrawing(...SHAPES[name]);

export const lineDrawing = (path: string, name = '') => draw(`line ${name}`, 'none', path);

export const icon = (name: keyof typeof ICONS) => lineDrawing(ICONS[name], name);
