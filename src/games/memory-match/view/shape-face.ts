import { html } from 'lit';
import { ifDefined } from 'lit/directives/if-defined.js';
import { shape } from '../../../ui/icons.js';
import type { Shape } from '../../../core/shapes.js';

export const renderShapeFace = (name: Shape, part?: string) =>
  html`<span part=${ifDefined(part)}>${shape(name)}</span>`;
