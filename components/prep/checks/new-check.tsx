'use client';

import type { ReactElement } from 'react';
import { usePanels } from '@/components/rulesets/use-panels';
import { onDemand } from '@/components/ui/on-demand';
import type { RecordOf } from '@/lib/prep/records';

const CheckEditor = onDemand(async () => (await import('./check-editor')).CheckEditor);

interface NewCheckProps {
  sessionId: string | undefined;
  onSave(check: RecordOf<'check' | 'rules'>): void;
  onClose(): void;
}

/** What the campaign's rules call a check. */
export function useCheckNoun(): string {
  return usePanels().checks?.noun ?? 'check';
}

/** The editor for a new check, of the rule set's own kind if it has one. */
export function NewCheckEditor(props: NewCheckProps): ReactElement {
  const { checks } = usePanels();
  return checks ? <checks.Editor {...props} /> : <CheckEditor {...props} />;
}
