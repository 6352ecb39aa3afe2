import type { LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';

interface EmptyStateProps {
  icon: LucideIcon;
  title: string;
  /** What belongs here, with an example. */
  children: ReactNode;
  /** The next step. */
  action?: ReactNode;
}

export function EmptyState({ icon: Icon, title, children, action }: EmptyStateProps): ReactElement {
  return (
    <div className="grid justify-items-center gap-2 rounded-[10px] border border-dashed px-6 py-12 text-center">
      <Icon aria-hidden size={28} strokeWidth={1.5} className="text-amber" />
      <h2 className="font-title text-xl font-semibold">{title}</h2>
      <p className="text-soft max-w-md">{children}</p>
      {action && <div className="mt-2 flex flex-wrap justify-center gap-2">{action}</div>}
    </div>
  );
}
