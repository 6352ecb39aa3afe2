/** How players reach a campaign's screen, as told to its GM. */
export interface ScreenLink {
  /** An origin that other devices can reach, unless `isReachable` is false. */
  origin: string;
  isReachable: boolean;
  path: string;
  /** The time is counted on the server, since a laptop's clock may differ. */
  code: { letters: string; secondsLeft: number } | null;
  /** The tabs of one browser count as one. */
  watching: number;
}
