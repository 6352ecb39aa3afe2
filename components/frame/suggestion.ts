export interface Suggestion {
  title: string;
  /** What kind of thing it is, or its figures. */
  hint: string;
  /** The words round a match in its text. */
  excerpt?: string;
  /** The record or creature that it opens, so that nothing is offered twice. */
  id?: string;
  run: () => void;
}
