import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { usePrepActions, useRecord } from '@/lib/client/prep';
import { useTablePart } from '@/lib/client/use-table';
import { useTonight } from '@/lib/client/use-tonight';
import { changed } from '@/lib/prep/change';

/** An imported session goes last, behind even the blank one that a campaign starts with. */
export function PlayItNext({ sessionId }: { sessionId: string | undefined }): ReactNode {
  const { edit } = usePrepActions();
  const session = useRecord('session', sessionId);
  const tonight = useTonight();
  const { played } = useTablePart(({ table }) => table.state.nights);
  if (!session || !tonight || played.some((night) => night.sessionId === tonight.id)) return null;
  if (session.number < tonight.number) return null;
  if (session.id === tonight.id) return <p className="text-soft">It is tonight’s session.</p>;

  const swap = (): boolean =>
    edit(`playing ${session.name} next`, [
      changed(session, { number: tonight.number }),
      changed(tonight, { number: session.number }),
    ]);
  return (
    <p className="text-soft flex flex-wrap items-center gap-x-3 gap-y-1 wrap-anywhere">
      It is session {session.number}, and tonight is still “{tonight.name}”.
      <Button onClick={swap}>Play it tonight instead</Button>
    </p>
  );
}
