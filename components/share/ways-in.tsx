import { Tv, Unlink } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { CopyField } from '@/components/ui/copy-field';
import type { ScreenLink } from '@/lib/formats/screen-link';
import { QrCode } from './qr-code';

interface WaysInProps {
  link: ScreenLink;
  onGetCode(): void;
  onRevoke?(): void;
}

function TvCode({ link: { origin, code } }: { link: ScreenLink }): ReactElement {
  if (!code) return <p className="text-soft">Six letters to type with the remote.</p>;
  const minutes = Math.ceil(code.secondsLeft / 60);
  return (
    <>
      <p className="text-soft">
        Go to <b className="text-ink wrap-anywhere">{origin.replace('http://', '')}/screen</b> and
        type
      </p>
      <p className="flex flex-wrap items-baseline justify-between gap-x-3">
        <output aria-label="TV code" className="text-teal text-3xl font-semibold tracking-[0.18em]">
          {code.letters}
        </output>
        <span className="text-faint text-xs">
          Expires in {minutes > 1 ? `${minutes} minutes` : 'a minute'}
        </span>
      </p>
    </>
  );
}

/** The link, its QR code and the TV code. */
export function WaysIn({ link, onGetCode, onRevoke }: WaysInProps): ReactElement {
  const address = link.origin + link.path;
  return (
    <div className="bg-panel divide-y rounded-[10px] border *:p-3.5">
      <section className="grid gap-2.5">
        <div className="flex gap-3.5">
          <QrCode link={address} className="size-39" />
          <div className="grid content-start gap-1.5">
            <h2 className="label">On a phone</h2>
            <p className="text-soft">
              Scan this, or send the link. Players need no account, and can change nothing.
            </p>
          </div>
        </div>
        <CopyField label="Player link" value={address} />
        {!link.isReachable && (
          <p className="text-amber text-[13px]">
            No other device can reach this link, because Tablewright is not on a network. A second
            monitor still works.
          </p>
        )}
      </section>
      <section className="grid gap-1.5">
        <div className="flex items-center justify-between gap-2">
          <h2 className="label">On a TV</h2>
          <Button icon={Tv} onClick={onGetCode}>
            {link.code ? 'Get a new code' : 'Get a TV code'}
          </Button>
        </div>
        <TvCode link={link} />
      </section>
      {onRevoke && (
        <section className="flex items-center justify-between gap-3">
          <p className="text-faint text-xs">Closes every open screen, and makes a new link.</p>
          <Button tone="danger" icon={Unlink} onClick={onRevoke}>
            Revoke the link
          </Button>
        </section>
      )}
    </div>
  );
}
