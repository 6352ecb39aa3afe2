'use client';

import type { ReactNode } from 'react';
import type { Span } from '@/lib/prep/markdown';
import { FindingMark } from './finding-mark';
import { useFindings, type Finding } from './use-findings';

interface MarginMarkProps {
  recordId: string;
  /** For the findings that start in this stretch of its Markdown, in place of those on its fields. */
  span?: Pick<Span, 'start' | 'end'>;
  /** For the findings that belong at this slot's heading. */
  slot?: string;
}

function belongs(finding: Finding, { span, slot }: MarginMarkProps): boolean {
  if (slot !== undefined) {
    return Boolean(finding.isAtHeading) && finding.slot?.toLowerCase() === slot.toLowerCase();
  }
  if (!span) return !finding.span;
  const start = finding.span?.start ?? -1;
  return start >= span.start && start < span.end;
}

/** A mark in the left margin of its nearest positioned ancestor, for the findings on a record. */
export function MarginMark(props: MarginMarkProps): ReactNode {
  const findings = useFindings(props.recordId).filter((finding) => belongs(finding, props));
  return findings.length > 0 && <FindingMark findings={findings} />;
}
