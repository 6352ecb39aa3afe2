'use client';

import { Popover } from 'radix-ui';
import { useEffect, useRef, useState, type PointerEvent, type ReactElement } from 'react';
import { useStore } from '@/lib/client/store';
import { RULE_TITLES, type Finding } from '@/lib/prep/readiness/finding';
import { useSessionInView } from '../page/page-context';
import { DismissButton, FindingRow } from './finding-row';
import { isSoughtAmong, sought } from './sought';

const HOVER_MS = 200;

function MarkedFindings({ findings }: { findings: Finding[] }): ReactElement {
  const session = useSessionInView();
  return (
    <ul className="divide-y">
      {findings.map((finding, index) => (
        <FindingRow
          key={index}
          finding={finding}
          action={session && <DismissButton finding={finding} session={session} />}
        >
          <b>{finding.where}</b>
        </FindingRow>
      ))}
    </ul>
  );
}

/** Hover or focus gives a glance at the findings. A press holds them open, with the focus inside. */
export function FindingMark({ findings }: { findings: Finding[] }): ReactElement {
  const [state, setState] = useState<'shut' | 'glanced' | 'held'>('shut');
  const mark = useRef<HTMLButtonElement>(null);
  const card = useRef<HTMLDivElement>(null);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  const isSought = useStore(sought) !== null && isSoughtAmong(findings);

  useEffect(() => {
    if (!isSought) return;
    // The list must have closed, and a new page have scrolled to its top, before this moves.
    const arriving = setTimeout(() => {
      sought.set(null);
      mark.current?.scrollIntoView({ block: 'center' });
      mark.current?.focus();
      setState('glanced');
    }, HOVER_MS);
    return () => clearTimeout(arriving);
  }, [isSought]);

  const glance = (isOn: boolean): void =>
    setState((now) => (now === 'held' ? now : isOn ? 'glanced' : 'shut'));

  function onHover({ type, pointerType }: PointerEvent): void {
    if (pointerType === 'touch') return;
    clearTimeout(timer.current);
    timer.current = setTimeout(() => glance(type === 'pointerenter'), HOVER_MS);
  }

  function shut(): void {
    // A hover that is still counting down would open it again, with nothing left to close it.
    clearTimeout(timer.current);
    setState('shut');
  }

  const hover = { onPointerEnter: onHover, onPointerLeave: onHover };
  const titles = [...new Set(findings.map(({ rule }) => RULE_TITLES[rule]))].join(', ');
  return (
    <Popover.Root open={state !== 'shut'} onOpenChange={(isOpen) => isOpen || shut()}>
      <Popover.Trigger
        ref={mark}
        aria-label={`Readiness: ${titles}`}
        {...hover}
        onFocus={() => glance(true)}
        onBlur={({ relatedTarget }) => card.current?.contains(relatedTarget) || glance(false)}
        onClick={(event) => {
          event.preventDefault();
          event.stopPropagation();
          setState(state === 'held' ? 'shut' : 'held');
          if (state === 'glanced') card.current?.querySelector('button')?.focus();
        }}
        className="group/mark absolute -top-0.5 -left-6 grid size-6 place-content-center rounded-full print:hidden"
      >
        <span className="border-amber group-hover/mark:bg-amber group-aria-expanded/mark:bg-amber size-2 rounded-full border-[1.5px]" />
      </Popover.Trigger>
      <Popover.Portal>
        <Popover.Content
          ref={card}
          aria-label="Readiness"
          side="top"
          align="start"
          sideOffset={4}
          collisionPadding={12}
          {...hover}
          // React sends a portal's clicks on to the row that the mark stands in.
          onClick={(event) => event.stopPropagation()}
          onOpenAutoFocus={(event) => state === 'glanced' && event.preventDefault()}
          onCloseAutoFocus={(event) => event.preventDefault()}
          onEscapeKeyDown={() =>
            card.current?.contains(document.activeElement) && mark.current?.focus()
          }
          className="floating max-h-(--radix-popover-content-available-height) w-[400px] max-w-[calc(100vw-24px)] overflow-y-auto px-4 py-1 text-sm print:hidden"
        >
          <MarkedFindings findings={findings} />
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}
