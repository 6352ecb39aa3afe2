import { EyeOff, MapIcon, Route, Swords, Users } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { Select } from '@/components/ui/field';
import { useSettings } from '@/lib/client/use-settings';
import type { CampaignSettings } from '@/lib/prep/campaign';
import { useScreenControls } from './use-screen-controls';

type FoeHealth = CampaignSettings['foeHealth'];

const FOE_HEALTH: Record<FoeHealth, string> = {
  band: 'In a word',
  exact: 'Exact',
  none: 'Hidden',
};

const PRESSED = 'aria-pressed:bg-teal/12 aria-pressed:border-teal';

export function ShowControls(): ReactElement {
  const { settings, change } = useSettings();
  const { shown, hasFight, hasJourney, hasMap, show, toggleCurtain } = useScreenControls();

  return (
    <div className="flex flex-wrap items-center gap-2">
      <div role="group" aria-label="What to show" className="flex flex-1 flex-wrap gap-2">
        <Button
          tone="show"
          icon={Users}
          aria-pressed={shown === 'party'}
          className={PRESSED}
          onClick={() => show('party')}
        >
          The party
        </Button>
        {hasJourney && (
          <Button
            tone="show"
            icon={Route}
            aria-pressed={shown === 'journey'}
            className={PRESSED}
            onClick={() => show('journey')}
          >
            The journey
          </Button>
        )}
        {hasMap && (
          <Button
            tone="show"
            icon={MapIcon}
            aria-pressed={shown === 'map'}
            className={PRESSED}
            onClick={() => show('map')}
          >
            The map
          </Button>
        )}
        <Button
          tone="show"
          icon={Swords}
          aria-pressed={shown === 'fight'}
          disabled={!hasFight}
          title={hasFight ? undefined : 'No fight is under way'}
          className={PRESSED}
          onClick={() => show('fight')}
        >
          The fight
        </Button>
        <Button
          tone="show"
          icon={EyeOff}
          hotkey="b"
          aria-pressed={shown === 'curtain'}
          className={PRESSED}
          onClick={toggleCurtain}
        >
          Curtain
        </Button>
      </div>
      <label className="text-soft flex items-center gap-2 text-[13px]">
        Foes&apos; health
        <Select
          value={settings.foeHealth}
          onChange={({ target }) => change({ foeHealth: target.value })}
        >
          {Object.entries(FOE_HEALTH).map(([value, words]) => (
            <option key={value} value={value}>
              {words}
            </option>
          ))}
        </Select>
      </label>
    </div>
  );
}
