'use client';

import { Pencil } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { TextToEdit } from './editable';
import type { EditorControl } from './in-place-editor';
import { Row, type RowAction } from './row';
import { useEditing } from './use-editing';

interface EditableRowProps {
  name: string;
  actions: RowAction[];
  editor(control: EditorControl): ReactNode;
  children: ReactNode;
}

/** A record's line, which a click or its menu turns into its editor. */
export function EditableRow({ name, actions, editor, children }: EditableRowProps): ReactElement {
  const [{ control, open }, opener] = useEditing();
  if (control) return <>{editor(control)}</>;
  return (
    <Row name={name} actions={[{ label: 'Edit', icon: Pencil, run: () => open() }, ...actions]}>
      <TextToEdit label={`Edit ${name}`} opener={opener} open={open}>
        {children}
      </TextToEdit>
    </Row>
  );
}
