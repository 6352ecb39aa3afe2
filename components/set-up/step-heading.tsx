import type { ReactElement, ReactNode } from 'react';

export function StepHeading({
  title,
  children,
}: {
  title: string;
  children: ReactNode;
}): ReactElement {
  return (
    <header>
      <h2 className="font-title text-xl font-semibold">{title}</h2>
      <p className="text-soft mt-0.5">{children}</p>
    </header>
  );
}
