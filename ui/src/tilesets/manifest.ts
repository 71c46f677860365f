/** Text by language tag, such as `en` or `zh-Hant`. */
export type Localized = Record<string, string>;

/** A set's `manifest.json`. Each face's picture is `<id>.svg` beside it. */
export interface Manifest {
  name: Localized;
  credit?: string;
  faces: {
    id: string;
    /** Picked before the others in a game with few kinds. */
    featured?: boolean;
    /** Every game has at least one of the set's signature faces. */
    signature?: boolean;
    name: Localized;
    about?: Localized;
  }[];
}

/** A set's `look-alikes.json`: for each face, the faces that are easy to take for it. */
export type LookAlikes = Record<string, string[]>;
