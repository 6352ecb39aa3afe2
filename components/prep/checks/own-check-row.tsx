'use client';

import { Pencil } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import type { OwnCheckProps } from '@/components/rulesets/prep-panels';
import { usePanels } from '@/components/rulesets/use-panels';
import { usePrepActions } from '@/lib/client/prep';
import type { RuleRecord } from '@/lib/prep/records/rule-record';
import { Row, type RowAction } from '../editing/row';

/** One of the rule set's own checks, placed on a page. */
export function OwnCheckRow(props: OwnCheckProps & { actions: RowAction[] }): ReactElement | null {
  const { record, sessionId, actions } = props;
  const { checks } = usePanels();
  const { save } = usePrepActions();
  // The record as it was on opening, so that a change made meanwhile in another tab is kept.
  const [editing, setEditing] = useState<RuleRecord>();
  const edit = (): void => setEditing(record);
  if (!checks) return null;

  return (
    <Row name={record.name} actions={[{ label: 'Edit', icon: Pencil, run: edit }, ...actions]}>
      <checks.Line record={record} sessionId={sessionId} onEdit={edit} />
      {editing && (
        <checks.Editor
          record={editing}
          sessionId={sessionId}
          onSave={(edited) => save(edited, undefined, editing)}
          onClose={() => setEditing(undefined)}
        />
      )}
    </Row>
  );
}
