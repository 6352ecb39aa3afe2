/** A change of balance that the GM has chosen to make, before any amount is typed. */
export type Deed =
  | { kind: 'reward' | 'split' }
  | { kind: 'opening' | 'gain' | 'spend'; holder: string }
  /** With no item, it is coin that is given or lost. */
  | { kind: 'give' | 'lose'; holder: string; item?: string }
  | { kind: 'use' | 'sell'; holder: string; item: string };

export interface DeedProps {
  /** The night to file it under, when that is not the one under way. */
  sessionId?: string;
  onClose(): void;
}
