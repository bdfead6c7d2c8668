// The answers to "What are you making?" are plain data, which the WordPress block reads too.

/** By attribute name, as a project's settings are. */
export type Values = Record<string, string>;

/** Words in place of the option's own. */
export interface Wording {
  label?: string;
  hint?: string;
  placeholder?: string;
}

/** An option of the game or the shell, or one of the views in `views/answer-fields.ts`. */
export interface AnswerField extends Wording {
  name: string;
}

/** A picture is its path on the builder's site, and its `text` is the alt text. */
export type SampleFace = string | { text: string; picture: string };

/** What plays until the author has cards of their own. It is no part of the project. */
export interface Sample {
  pairs: [SampleFace, SampleFace][];
  cardBack?: string;
  /** For those that the author has left empty. */
  settings?: Values;
}

export interface Answer {
  /** The project's `making` setting. */
  id: string;
  name: string;
  about: string;
  /** The games that it can be, by tag, each with what it is good for. It starts as the first. */
  games: Record<string, string>;
  defaults: Values;
  /** What makes it this answer, and so has no field. */
  fixed?: Values;
  /** Whether a project gets a `series` of its own. */
  hasSeries?: boolean;
  /** Left out where none of its games takes cards. */
  cards?: {
    title: string;
    hint: string;
    /** A photo is matched with itself, and not with its name. */
    photosTwice?: boolean;
    /** Folders can be chosen, since their names are dates. */
    takesFolders?: boolean;
  };
  sample?: Sample;
  /** Those that have an effect show, in this order. Every other option is under "More". */
  fields: (string | AnswerField)[];
  /** From `views/publish/destinations.ts`. The others follow. */
  destinations: string[];
}
