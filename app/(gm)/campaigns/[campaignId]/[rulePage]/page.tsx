import type { ReactElement } from 'react';
import { OwnPage } from '@/components/rulesets/own-page';

export default function RulePage(): ReactElement {
  return <OwnPage />;
}
