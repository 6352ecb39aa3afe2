export interface Suggestion {
  title: string;
  /** What kind of thing it is, or its figures. */
  hint: string;
  run: () => void;
}
