import type { ReactElement } from 'react';

export function PreviewStep(_props: { onAccepted(): void }): ReactElement | null {
  return null;
}
