import { Pencil, X } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Row } from './editing/row';

interface RecordRowProps {
  name: string;
  onEdit(): void;
  onRemove(): void;
  children: ReactNode;
}

/** The menu in the margin, for a record that is edited in a dialog. */
export function RecordRow({ name, onEdit, onRemove, children }: RecordRowProps): ReactElement {
  const actions = [
    { label: 'Edit', icon: Pencil, run: onEdit },
    { label: 'Take off the page', icon: X, danger: true, run: onRemove },
  ];
  return (
    <Row name={name} actions={actions}>
      {children}
    </Row>
  );
}
