'use client';

import type { ReactElement } from 'react';
import { DamageDialog, HealDialog } from './amount-dialog';
import { ConditionDialog } from './condition-dialog';
import { SetByHandDialog } from './set-by-hand-dialog';
import type { ActorDialogProps } from './targets';

const DIALOGS = {
  damage: DamageDialog,
  heal: HealDialog,
  condition: ConditionDialog,
  set: SetByHandDialog,
  initiative: (props: ActorDialogProps) => <SetByHandDialog {...props} opensOn="initiative" />,
};

export type ActorDialogKind = keyof typeof DIALOGS;

export function ActorDialog({
  kind,
  ...props
}: ActorDialogProps & { kind: ActorDialogKind }): ReactElement {
  const Chosen = DIALOGS[kind];
  return <Chosen {...props} />;
}
