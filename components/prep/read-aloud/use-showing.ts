import { usePrepActions } from '@/lib/client/prep';
import { useCampaign } from '@/lib/client/use-campaign';
import { useScreen } from '@/lib/client/use-screen';
import { useTabMemory } from '@/lib/client/use-tab-memory';
import type { Box } from '@/lib/prep/markdown';

export interface BoxShowing {
  isOnScreen: boolean;
  /** It has no words to show. */
  isBlank: boolean;
  /** The conditions of the layers that are switched on. */
  layers: string[];
  show(): void;
  switchLayers(layers: string[]): void;
  switchLayer(condition: string, isOn: boolean): void;
}

/** While a box is on the screen its layers are the screen's, and a switch takes effect at once. */
export function useShowing(pageId: string, box: Box): BoxShowing {
  const { showing, act } = useScreen();
  const { whenSaved } = usePrepActions();
  const [chosen, setChosen] = useTabMemory(`layers ${useCampaign().id} ${pageId} ${box.id}`);
  const { subject, curtain } = showing;
  const isSubject =
    subject.kind === 'readAloud' && subject.pageId === pageId && subject.blockId === box.id;
  const isOnScreen = isSubject && !curtain;
  const shown = isSubject ? subject.layers : [];
  const layers = isOnScreen ? shown : (chosen ?? shown);
  const isBlank = [box, ...box.layers].every(({ spoken }) => spoken === '');

  async function show(withLayers: string[]): Promise<void> {
    // The screen reads the saved page, which may not have a new box yet.
    await whenSaved();
    const present = withLayers.filter((name) =>
      box.layers.some(({ condition }) => condition === name),
    );
    act({ type: 'show', subject: { kind: 'readAloud', pageId, blockId: box.id, layers: present } });
  }

  function switchLayers(next: string[]): void {
    setChosen(next);
    if (isOnScreen) void show(next);
  }

  return {
    isOnScreen,
    isBlank,
    layers,
    show: () => void (isBlank || show(layers)),
    switchLayers,
    switchLayer(condition, isOn) {
      const others = layers.filter((other) => other !== condition);
      switchLayers(isOn ? [...others, condition] : others);
    },
  };
}
