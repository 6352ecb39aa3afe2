// A small picture of each way to get a map.
import type { ReactElement, ReactNode } from 'react';

function Sketch({ children }: { children: ReactNode }): ReactElement {
  return (
    <svg
      aria-hidden
      viewBox="0 0 120 80"
      strokeWidth={1.5}
      strokeLinejoin="round"
      className="bg-page stroke-soft w-[120px] shrink-0 rounded-lg border fill-none"
    >
      {children}
    </svg>
  );
}

export function PictureSketch(): ReactElement {
  return (
    <Sketch>
      <path
        className="fill-raised"
        d="M14 30q2-14 18-13t20 9q8 6 17 0 6-12 22-10t15 18-12 17q-5 5-1 10t-12 8-13-12q0-12-10-15t-14 8q-6 11-19 7T14 30z"
      />
      <path className="fill-amber/15 stroke-amber" strokeDasharray="4 3" d="M10 13h42v48H10z" />
    </Sketch>
  );
}

export function GridSketch(): ReactElement {
  const lines = Array.from({ length: 11 }, (_, line) => 10 * (line + 1));
  return (
    <Sketch>
      <path
        className="stroke-line"
        strokeWidth={0.75}
        d={lines.map((at) => `M${at} 0v80M0 ${at}h120`).join('')}
      />
      <path className="fill-raised" d="M10 20h30v10h20v10H40v20H10z" />
      <path className="fill-amber/15 stroke-amber" d="M60 10h40v50H60z" />
      <circle className="fill-amber stroke-none" cx={100} cy={60} r={3.5} />
    </Sketch>
  );
}

export function LoopSketch(): ReactElement {
  return (
    <Sketch>
      <path className="stroke-amber" strokeWidth={2.5} d="M24 20h74v40H24zM60 20v40" />
      <path
        className="fill-raised"
        d="M11 10h26v21H11zM49 12h22v16H49zM85 9h25v26H85zM13 49h21v21H13zM46 45h29v26H46z"
      />
      <circle className="fill-raised" cx={98} cy={60} r={11} />
    </Sketch>
  );
}
