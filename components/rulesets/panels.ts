import type { ComponentType } from 'react';
import type { Rulebook } from '@/lib/engine/rule-set';
import type { ReferenceEntry } from '@/lib/formats/search';
import type { PartyPanels } from './party-panels';
import type { PrepPanels } from './prep-panels';
import type { TrackerPanels } from './tracker-panels';

/** A page that only campaigns of one rule set have. */
export interface RulePage {
  /** The last part of its address. It must not be that of a page which every campaign has. */
  slug: string;
  name: string;
  /** Its place in the rail. Left out, it is reached only from another page. */
  group?: 'Table' | 'Campaign';
  Page: ComponentType;
}

/** The parts of the interface that a rule set draws for itself. */
export interface Panels extends TrackerPanels, PartyPanels, PrepPanels {
  rulebook: Rulebook;
  pages?: RulePage[];
  /** The body of a spell or rule that is looked up. Left out, its paragraphs. */
  ReferenceText?: ComponentType<{ entry: ReferenceEntry }>;
  /** On a condition's card: whatever the rules have on its cause, such as a spell. */
  ConditionCause?: ComponentType<{ name: string; note: string }>;
  Settings: ComponentType<{
    settings: unknown;
    onChange: (settings: Record<string, unknown>) => void;
  }>;
}
