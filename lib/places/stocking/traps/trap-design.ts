import type { TagName } from '../tags';
import type { TrapTerms } from './trap-terms';

/** A trap before it has a depth, a builder or a rule set. */
export interface TrapDesign {
  name: string;
  /** What a careful party can see. */
  tell: string;
  trigger: string;
  avoidance: string;
  resets: boolean;
  /** Left out, it suits any place. */
  suits?: readonly TagName[];
  terms: TrapTerms;
  /** Left out, it deals no damage. */
  force?: 'light' | 'solid' | 'heavy';
  success: string;
  failure?: string;
  /** What ends its condition. */
  ends?: string;
}
