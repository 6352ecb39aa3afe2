'use client';

import { useState, type ReactElement } from 'react';
import { usePrepActions } from '@/lib/client/prep';
import { GroupDialog, type GroupDialogProps } from './group-dialog';

export function GroupEditor(props: Omit<GroupDialogProps, 'onSave'>): ReactElement {
  const { save } = usePrepActions();
  const [base] = useState(props.group);
  return <GroupDialog {...props} onSave={(saved) => save(saved, undefined, base)} />;
}
