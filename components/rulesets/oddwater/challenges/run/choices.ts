import type { CommandOf } from '@/lib/rulesets/oddwater/commands';

/** What the GM has settled for an attempt. It is kept for the next try. */
export type Choices = Pick<
  CommandOf<'attempt'>,
  'approachId' | 'heroId' | 'tier' | 'granted' | 'overrule' | 'show'
>;

export interface ChoiceProps {
  choices: Choices;
  onChoose(changes: Partial<Choices>): void;
}
