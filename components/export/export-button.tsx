import { Check, Download, TriangleAlert } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Button, type ButtonTone } from '@/components/ui/button';
import { Problem } from '@/components/ui/field';
import { sizeInWords } from '@/lib/formats/zip/limits';
import type { Exporter } from './use-export';

interface ExportButtonProps {
  exporter: Exporter;
  tone?: ButtonTone;
  children?: ReactNode;
}

export function ExportButton({
  exporter,
  tone,
  children = 'Export as a zip',
}: ExportButtonProps): ReactElement {
  // It is never disabled, which would take the focus from it.
  return (
    <Button
      tone={tone}
      icon={Download}
      aria-disabled={exporter.isPending}
      onClick={() => exporter.isPending || exporter.mutate()}
    >
      {exporter.isPending ? 'Packing…' : children}
    </Button>
  );
}

export function ExportOutcome({ exporter: { data, error } }: { exporter: Exporter }): ReactElement {
  return (
    <div aria-live="polite" className="grid gap-2">
      {data && (
        <p className="flex gap-2 wrap-anywhere">
          <Check aria-hidden size={16} className="text-amber mt-0.5 shrink-0" />
          <span>
            Downloaded <b>{data.fileName}</b>{' '}
            <span className="text-soft whitespace-nowrap">({sizeInWords(data.size)})</span>
          </span>
        </p>
      )}
      {data?.notice && (
        <p className="text-amber flex gap-2 wrap-anywhere">
          <TriangleAlert aria-hidden size={16} className="mt-0.5 shrink-0" />
          {data.notice}
        </p>
      )}
      <Problem>{error?.message}</Problem>
    </div>
  );
}

export function WhatIsExported(): ReactElement {
  return (
    <dl className="grid grid-cols-[auto_1fr] gap-x-4 gap-y-1.5">
      <dt className="text-soft">Holds</dt>
      <dd>
        All prep as Markdown, with its images, earlier versions and bin. The party, open fights,
        saves, ledger and log.
      </dd>
      <dt className="text-soft">Leaves out</dt>
      <dd>Undo steps, your password, the player link and what is on the players’ screen.</dd>
    </dl>
  );
}
