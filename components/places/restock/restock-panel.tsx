import type { ReactElement } from 'react';
import type { Section } from '@/lib/prep/records/site';

export function RestockPanel(_props: { section: Section }): ReactElement | null {
  return null;
}
