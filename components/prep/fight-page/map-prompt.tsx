'use client';

import { Check, Copy } from 'lucide-react';
import { useRef, useState, type ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { Folded } from '@/components/ui/folded';
import { usePrepActions } from '@/lib/client/prep';
import { useCampaign } from '@/lib/client/use-campaign';
import { counted } from '@/lib/engine/words';
import { changed } from '@/lib/prep/change';
import { featuresIn, mapPrompt } from '@/lib/prep/map-prompt';
import type { PlannedFight } from '@/lib/prep/records/planned-fight';
import { Invitation } from '../editing/add-button';
import { TextToEdit } from '../editing/editable';
import { InPlaceEditor, type EditorControl } from '../editing/in-place-editor';
import { useEditing } from '../editing/use-editing';

/** Plain http on a LAN has no clipboard API, but the older command copies a selection there. */
async function copyTextOf(element: HTMLElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(element.textContent);
    return true;
  } catch {
    window.getSelection()?.selectAllChildren(element);
    return document.execCommand('copy');
  }
}

function MapEditor({ fight, ...control }: EditorControl & { fight: PlannedFight }): ReactElement {
  const { edit } = usePrepActions();
  const { place, features } = fight.map;
  return (
    <InPlaceEditor
      {...control}
      fields={[
        {
          key: 'place',
          label: 'Kind of place',
          value: place,
          example: 'a river ford in a pine wood',
        },
        {
          key: 'features',
          label: 'Five or six things seen from above, one to a line',
          value: features.join('\n'),
          example: 'stepping stones\nreed beds\na beached ferry\na fallen pine\na toll hut',
          isProse: true,
        },
      ]}
      onSave={(typed) => {
        const map = { place: typed.place, features: featuresIn(typed.features) };
        return edit('editing the map prompt', [changed(fight, { map })]);
      }}
    />
  );
}

/** What to give an image model for a battle map. It stays folded until it is used. */
export function MapPrompt({ fight }: { fight: PlannedFight }): ReactElement {
  const { mapPromptOpening } = useCampaign().settings;
  const [{ control, open }, opener] = useEditing();
  const [attempt, setAttempt] = useState<{ prompt: string; worked: boolean }>();
  const paragraph = useRef<HTMLParagraphElement>(null);
  const { place, features } = fight.map;
  const isUsed = place !== '' || features.length > 0;
  // Once there is a map, its prompt has done its work.
  const [startsOpen] = useState(isUsed && fight.mapImageId === null);
  const prompt = mapPrompt(mapPromptOpening, fight.map);
  const worked = attempt?.prompt === prompt ? attempt.worked : undefined;

  async function copy(): Promise<void> {
    if (paragraph.current) setAttempt({ prompt, worked: await copyTextOf(paragraph.current) });
  }

  return (
    <div className="print:hidden">
      <Folded title="Battle-map prompt" gist={place} startsOpen={startsOpen}>
        {control && <MapEditor {...control} fight={fight} />}
        {!control && !isUsed && (
          <Invitation ref={opener} action="Describe the map" onClick={() => open()}>
            A kind of place, and five or six things seen from above. No people, and no story props.
          </Invitation>
        )}
        {!control && isUsed && (
          <>
            <TextToEdit label="Edit the place and its features" opener={opener} open={open}>
              <p ref={paragraph} className="text-soft">
                {prompt}
              </p>
            </TextToEdit>
            <div className="flex items-center gap-2">
              <p role="status" className="text-faint grow text-xs">
                {worked === false
                  ? 'This browser would not copy it. It is selected, so press Ctrl+C.'
                  : `${counted(features.length, 'feature')} · ${prompt.split(/\s+/).length} words`}
              </p>
              <Button icon={worked ? Check : Copy} aria-live="polite" onClick={copy}>
                {worked ? 'Copied' : 'Copy the prompt'}
              </Button>
            </div>
          </>
        )}
      </Folded>
    </div>
  );
}
