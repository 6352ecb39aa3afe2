'use client';

import { useState, type KeyboardEvent, type ReactElement } from 'react';
import { SentenceInput } from '@/components/prep/fights/sentence-input';
import { Button } from '@/components/ui/button';
import { Field } from '@/components/ui/field';
import { useSettings } from '@/lib/client/use-settings';
import { MAP_PROMPT_OPENING } from '@/lib/prep/campaign';
import { oneLine } from '@/lib/prep/markdown';

/** The sentence that opens every battle-map prompt. */
export function MapSettings(): ReactElement {
  const { settings, change } = useSettings();
  const [typed, setTyped] = useState<string>();

  function keep(text: string): void {
    const mapPromptOpening = oneLine(text) || MAP_PROMPT_OPENING;
    if (mapPromptOpening !== settings.mapPromptOpening) change({ mapPromptOpening });
    setTyped(undefined);
  }

  function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
    if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;
    event.preventDefault();
    event.currentTarget.blur();
  }

  return (
    <div className="grid gap-1.5">
      <Field
        label="Every map prompt opens with"
        hint="One sentence for the whole campaign, so that its maps match."
      >
        <SentenceInput
          maxLength={500}
          value={typed ?? settings.mapPromptOpening}
          onChange={({ target }) => setTyped(target.value)}
          onBlur={({ target }) => keep(target.value)}
          onKeyDown={onKeyDown}
        />
      </Field>
      {settings.mapPromptOpening !== MAP_PROMPT_OPENING && (
        <Button className="justify-self-start" onClick={() => keep(MAP_PROMPT_OPENING)}>
          Use the default sentence
        </Button>
      )}
    </div>
  );
}
