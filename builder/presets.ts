// The looks: the builder's presets, the gallery's and the WordPress block's.
import { BACKS, FONTS } from './project/options.ts';

type Colours = Record<'accent' | 'surface', string>;
export type Look = Colours & Record<'radius' | 'font' | 'backs', string>;

interface Preset extends Look {
  /** Its colours in the dark, or in the light where it is dark itself. */
  opposite: Colours;
}

function preset(
  radius: string,
  font: string,
  own: string[],
  opposite: string[],
  backs = '',
): Preset {
  const colours = ([accent = '', surface = '']: string[]) => ({ accent, surface });
  return { radius, font, backs, ...colours(own), opposite: colours(opposite) };
}

export const PRESETS = {
  Standard: preset('', '', [], []),
  Broadsheet: preset('0', 'serif', ['#26221c', '#f6efdf'], ['#e9dfc8', '#211e19'], 'engraved'),
  Playroom: preset('22', 'rounded', ['#e0366f', '#fff3c4'], ['#ff8ab3', '#33203f'], 'dots'),
  Seaside: preset('14', 'sans', ['#0b7a85', '#eaf6f6'], ['#5fd0d9', '#0e2a30']),
  Chalkboard: preset('6', 'serif', ['#f3d77b', '#22403a'], ['#22594d', '#f3f6f1']),
  Arcade: preset('2', 'mono', ['#35f2c4', '#150b2e'], ['#5a22d6', '#f4efff'], 'sunset'),
  Shopfront: preset('20', 'sans', ['#b8214f', '#fffaf6'], ['#ff9db8', '#2e141c']),
};

/** A look as CSS declarations. `cardBack` is a background, in place of the look's own. */
export function lookTokens(look: Look & { 'picture-fit'?: string }, cardBack?: string) {
  const { accent, surface, radius, font, backs } = look;
  const values = {
    accent,
    surface,
    radius: radius && `${radius}px`,
    font: FONTS[font],
    'picture-fit': look['picture-fit'],
    'card-back': cardBack || BACKS[backs],
  };
  return Object.entries(values).flatMap(([name, value]) =>
    value ? `--game-${name}:${value}` : [],
  );
}

/** Where the pickers stand while the games use their own light look. */
export const STANDARD_LOOK = { accent: '#3549c2', surface: '#fffefb', radius: '12' };

/** A colour picker takes six digits only. */
export const sixDigits = (colour: string) => colour.replace(/^#(.)(.)(.)$/, '#$1$1$2$2$3$3');

/** Whether a background is of the other kind than the theme, which it would then hide. */
export function clashes(surface: string, theme = ''): boolean {
  if (!surface || !theme) return false;
  const channel = (at: number) => parseInt(sixDigits(surface).slice(at, at + 2), 16);
  const brightness = 0.3 * channel(1) + 0.59 * channel(3) + 0.11 * channel(5);
  return brightness < 128 !== (theme === 'dark');
}

export const lookOf = ({ opposite, ...own }: Preset, theme?: string): Look =>
  clashes(own.surface, theme) ? { ...own, ...opposite } : own;

const isSame = (a: Colours, b: Colours) => a.accent === b.accent && a.surface === b.surface;

/** The preset whose colours these are, light or dark. */
export const presetOf = (colours: Colours) =>
  Object.values(PRESETS).find((one) => isSame(one, colours) || isSame(one.opposite, colours));

/** The colours that make a theme show: a preset's for it, or else none that would hide it. */
export function coloursFor(theme: string, { accent, surface }: Colours): Colours {
  const known = presetOf({ accent, surface });
  if (!known) return { accent, surface: clashes(surface, theme) ? '' : surface };
  const look = lookOf(known, theme);
  return { accent: look.accent, surface: look.surface };
}
