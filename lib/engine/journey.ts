/** A line said aloud on the way. */
export interface Remark {
  speaker: string;
  text: string;
  /** What came of it: "2 XP each". */
  gain: string | null;
}

/** An adventure so far, with nothing in it that the players have not seen for themselves. */
export interface Journey {
  title: string;
  /** In the order that they were reached. */
  places: { id: string; name: string; x: number; y: number }[];
  ways: { from: string; to: string }[];
  here: { id: string; name: string; text: string };
  remarks: Remark[];
  /** The text of something here, which the GM has chosen to show. */
  shownText: string | null;
  /** Who has joined the party here, by name. */
  joined: string[];
}

/** An adventure that is complete. */
export interface Homecoming {
  title: string;
  joined: string[];
}
