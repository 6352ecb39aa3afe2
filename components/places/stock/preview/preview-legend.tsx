import { useId, type ReactElement, type ReactNode } from 'react';
import { ContentMark } from '../../map/content-marks';
import { Hatching, LockMark } from './preview-marks';

function Entry({ words, children }: { words: string; children: ReactNode }): ReactElement {
  return (
    <li className="flex items-center gap-1">
      <svg aria-hidden viewBox="-10 -10 20 20" className="size-[18px]">
        {children}
      </svg>
      {words}
    </li>
  );
}

export function PreviewLegend({ isStocked }: { isStocked: boolean }): ReactElement {
  const hatching = useId();
  const look = isStocked ? 'real' : 'rolled';
  return (
    <ul
      aria-label="Legend"
      className="bg-panel text-soft absolute bottom-2 left-2 flex min-h-[34px] max-w-[calc(100%-7.5rem)] flex-wrap items-center gap-x-3 rounded-[9px] border px-2.5 text-xs print:hidden"
    >
      <Entry words="Monsters">
        <ContentMark kind="monster" look={look} />
      </Entry>
      <Entry words="Hoard">
        <ContentMark kind="hoard" look={look} />
      </Entry>
      <Entry words="Trap">
        <ContentMark kind="trap" look={look} />
      </Entry>
      {!isStocked && (
        <>
          <Entry words="Pale: there already">
            <ContentMark kind="hoard" />
          </Entry>
          <Entry words="Locked">
            <LockMark />
          </Entry>
          <Entry words="Left out">
            <Hatching id={hatching} scale={1} />
            <rect x={-8} y={-8} width={16} height={16} fill="var(--mark-paper)" />
            <rect x={-8} y={-8} width={16} height={16} fill={`url(#${hatching})`} />
          </Entry>
        </>
      )}
    </ul>
  );
}
