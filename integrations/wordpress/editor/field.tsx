import { usableLink } from '../../../builder/address.ts';
import type { Wording } from '../../../builder/answers/types.ts';
import { allowedValue, MOST_LETTERS } from '../../../builder/project/settings.ts';
import { LANGUAGES } from '../../../builder/site/languages.ts';
import type { Option } from '../../../src/core/options.ts';
import { chooseMedia, MODERN, pictureAddress, React, site, wp } from './wordpress.ts';

const {
  BaseControl,
  Button,
  CheckboxControl,
  ColorPalette,
  RangeControl,
  SelectControl,
  TextControl,
  ToggleControl,
} = wp.components;

interface FieldProps {
  name: string;
  option: Option;
  /** In place of the option's own. */
  words?: Wording;
  /** Empty where it is not stated. */
  value: string;
  onChange(value: string): void;
}

/** What an empty value stands for, where that is not plain from the field. */
const UNSTATED: Record<string, string> = {
  challenge: 'The player chooses',
  font: 'As the page',
  'picture-fit': 'Whole, unless they nearly fit',
  'closing-bonus-stars': 'Three stars, unless chosen',
  lang: 'As the site',
};

const HINTS: Record<string, string> = {
  series:
    'Players’ results and streaks belong to this name, on whatever page. Keep it, and they go on.',
  archive: 'Puzzles are numbered from this day, and readers can play past ones.',
  'share-text': 'May hold {heading} {number} {date} {score} {stars} {grid} {streak} {url}.',
  players: 'Up to 4: a number, or names with commas between.',
  resume: 'Saves the run in the visitor’s browser.',
  'closing-code': 'A code in a page is no secret: anyone can read it in the source.',
  'front-lang': 'A code such as en or pt-BR.',
  'back-lang': 'A code such as en or pt-BR.',
};

interface SelectProps extends Wording {
  choices: string[][];
  value: string;
  onChange(value: string): void;
}

export const Select = ({ label, hint, choices, value, onChange }: SelectProps) => (
  <SelectControl
    {...MODERN}
    {...{ label, value }}
    help={hint}
    options={choices.map(([value, label]) => ({ value, label }))}
    onChange={(chosen: string) => onChange(chosen)}
  />
);

function Choice({ name, option, words, value, onChange }: FieldProps) {
  const values =
    name === 'lang'
      ? LANGUAGES.map(({ lang, name }) => [lang, name])
      : Object.entries(option.values!);
  const all = [
    ...(option.fallback ? [] : [['', UNSTATED[name] ?? 'None']]),
    ...values,
    // A shortcode may have named a region, as in "pt-BR".
    ...(!value || values.some(([known]) => known === value) ? [] : [[value, value]]),
  ];
  return (
    <Select
      {...words}
      label={option.label}
      choices={all}
      value={value || String(option.fallback ?? '')}
      onChange={(chosen: string) => onChange(chosen === option.fallback ? '' : chosen)}
    />
  );
}

const Legend = ({ label }: Option) => (
  <legend>
    <BaseControl.VisualLabel>{label}</BaseControl.VisualLabel>
  </legend>
);

function Checkboxes({ option, value, onChange }: FieldProps) {
  const ticked: string[] = value.toLowerCase().match(/[^\s,]+/g) ?? [];
  const tick = (name: string, isTicked: boolean) =>
    onChange([...ticked.filter((other) => other !== name), ...(isTicked ? [name] : [])].join(' '));
  return (
    <fieldset>
      <Legend {...option} />
      {Object.entries(option.values!).map(([name, label]) => (
        <CheckboxControl
          key={name}
          __nextHasNoMarginBottom
          label={label}
          checked={ticked.includes(name)}
          onChange={(isTicked: boolean) => tick(name, isTicked)}
        />
      ))}
    </fieldset>
  );
}

/** A theme may also mix its colours in CSS, which the option does not take. */
const themeColours = (option: Option) =>
  (wp.data.select('core/block-editor').getSettings().colors ?? []).filter(({ color }) =>
    allowedValue(option, color),
  );

const Colour = ({ option, value, onChange }: FieldProps) => (
  <fieldset>
    <Legend {...option} />
    <ColorPalette
      colors={themeColours(option)}
      value={value || undefined}
      onChange={(colour = '') => onChange(colour)}
    />
  </fieldset>
);

function Picture({ option, value, onChange }: FieldProps) {
  const choose = () =>
    chooseMedia('image', { title: option.label }, ([chosen]) => onChange(pictureAddress(chosen!)));
  return (
    <fieldset disabled={!value && !site.canUpload}>
      <Legend {...option} />
      <Button
        variant="secondary"
        __next40pxDefaultSize
        onClick={value ? () => onChange('') : choose}
      >
        {value ? 'Remove the picture' : 'Choose a picture'}
      </Button>
    </fieldset>
  );
}

const Switch = ({ option, words, value, onChange }: FieldProps) => (
  <ToggleControl
    __nextHasNoMarginBottom
    label={option.label}
    help={words?.hint}
    checked={value === 'on'}
    onChange={(isOn: boolean) => onChange(isOn ? 'on' : '')}
  />
);

const Slider = ({ option, value, onChange }: FieldProps) => (
  <RangeControl
    {...MODERN}
    label={option.label}
    min={option.lowest}
    max={option.highest}
    value={Number(value || option.fallback)}
    onChange={(number?: number) => onChange(String(number ?? ''))}
  />
);

function Text({ name, option, words, value, onChange }: FieldProps) {
  const isDeadLink = name.endsWith('-link') && !usableLink(value);
  const isIgnored = value.trim() && (isDeadLink || !allowedValue(option, value.trim()));
  return (
    <TextControl
      {...MODERN}
      label={option.label}
      help={[isIgnored && 'The game ignores this value.', words?.hint].filter(Boolean).join(' ')}
      type={name === 'archive' ? 'date' : 'text'}
      inputMode={option.kind === 'number' ? 'numeric' : undefined}
      placeholder={words?.placeholder}
      maxLength={'pattern' in option ? undefined : MOST_LETTERS.text}
      value={value}
      onChange={onChange}
    />
  );
}

const BY_KIND = { choice: Choice, list: Checkboxes, flag: Switch, number: Slider, text: Text };
const BY_NAME: Record<string, typeof Text> = {
  lang: Choice,
  'move-limit': Text,
  'time-limit': Text,
  accent: Colour,
  surface: Colour,
  'card-back': Picture,
};

export function Field({ option, words, ...props }: FieldProps) {
  const Control = BY_NAME[props.name] ?? BY_KIND[option.kind];
  const label = words?.label ?? option.label;
  return (
    <Control
      {...props}
      option={{ ...option, label }}
      words={{ hint: HINTS[props.name], ...words }}
    />
  );
}
