/** A line said aloud on the way. */
export interface Remark {
  speaker: string;
  text: string;
  /** What came of it: "2 XP each". */
  gain: string | null;
}

/** An attempt at something on a journey, as it came out. */
export interface Attempted {
  pointId: string;
  /** Which attempt at that point it was, so that one that is undone is shown no longer. */
  count: number;
  passed: boolean;
}

/** What the GM has chosen to show of the place where the party is. */
export interface Spotlight {
  pointId?: string;
  attempted?: Attempted;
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
  /** How an attempt here came out, and the ways on, if the GM has chosen to show them. */
  verdict: { words: string; passed: boolean } | null;
  choices: string[];
  /** Who has joined the party here, by name. */
  joined: string[];
}

/** An adventure that is complete, or else a party that has fallen. */
export interface Homecoming {
  title: string;
  joined: string[];
  isDefeat: boolean;
}
