import type { ReactElement } from 'react';
import { Button } from '@/components/ui/button';

export function PrintButton(): ReactElement {
  return <Button onClick={() => window.print()}>Print</Button>;
}
