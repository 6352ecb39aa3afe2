'use client';

import { useMutation } from '@tanstack/react-query';
import { UserPlus } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { CopyField } from '@/components/ui/copy-field';
import { Problem } from '@/components/ui/field';
import { api } from '@/lib/client/api';

interface Invitation {
  link: string;
  isReachable: boolean;
}

export function InviteGm(): ReactElement {
  const invite = useMutation({
    mutationFn: () => api<Invitation>('/api/invites', { method: 'POST' }),
  });

  return (
    <div className="grid gap-3">
      {invite.data && (
        <div className="grid gap-1.5">
          <CopyField label="Invitation link" value={invite.data.link} />
          <p className="text-faint text-xs">
            It makes one account, and lasts for seven days.
            {!invite.data.isReachable &&
              ' Only this computer can open it, since the server is not on a network.'}
          </p>
        </div>
      )}
      <div className="flex flex-wrap items-center gap-3">
        <Button icon={UserPlus} disabled={invite.isPending} onClick={() => invite.mutate()}>
          {invite.data ? 'Create another link' : 'Create an invitation link'}
        </Button>
        <Problem>{invite.error?.message}</Problem>
      </div>
    </div>
  );
}
