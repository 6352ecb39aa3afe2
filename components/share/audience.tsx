import { MonitorUp } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button, type ButtonTone } from '@/components/ui/button';
import { Chip } from '@/components/ui/chip';
import type { ScreenLink } from '@/lib/formats/screen-link';
import { openOnSecondMonitor } from './open-on-second-monitor';

interface AudienceProps {
  link: ScreenLink;
  tone?: ButtonTone;
}

/** How many screens are watching, and the quickest way to one more. */
export function Audience({ link: { watching, path }, tone }: AudienceProps): ReactElement {
  const audience = watching > 1 ? `${watching} screens` : '1 screen';
  return (
    <>
      <Chip tone={watching > 0 ? 'teal' : 'plain'}>
        {watching > 0 ? audience : 'Nobody'} watching
      </Chip>
      <Button tone={tone} icon={MonitorUp} onClick={() => void openOnSecondMonitor(path)}>
        Open on a second monitor
      </Button>
    </>
  );
}
