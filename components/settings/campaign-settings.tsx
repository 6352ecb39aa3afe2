'use client';

import Link from 'next/link';
import type { ReactElement, ReactNode } from 'react';
import { ExportSettings } from '@/components/export/export-settings';
import { usePanels } from '@/components/rulesets/use-panels';
import { buttonLook } from '@/components/ui/button';
import { Checkbox, Field, Input, Select } from '@/components/ui/field';
import { Page } from '@/components/ui/page';
import { useCampaign } from '@/lib/client/use-campaign';
import { useCreatureList } from '@/lib/client/use-library';
import { useSettings } from '@/lib/client/use-settings';
import { useTheme } from '@/lib/client/use-theme';
import { useRenameCampaign } from '@/lib/client/use-rename-campaign';
import { patchBetween } from '@/lib/formats/merge-patch';
import type { CampaignSettings as Settings } from '@/lib/prep/campaign';
import { CheckSettings } from './check-settings';
import { CoinSettings } from './coin-settings';
import { DelveSettings } from './delve-settings';
import { FactSettings } from './fact-settings';
import { MapSettings } from './map-settings';

function Group({
  title,
  about,
  children,
}: {
  title: string;
  about: string;
  children: ReactNode;
}): ReactElement {
  return (
    <section className="grid gap-x-10 gap-y-3 border-t py-5 @2xl:grid-cols-[15rem_minmax(0,26rem)]">
      <div>
        <h2 className="font-title text-lg font-semibold">{title}</h2>
        <p className="text-soft">{about}</p>
      </div>
      <div className="grid content-start gap-3">{children}</div>
    </section>
  );
}

export function CampaignSettings(): ReactElement {
  const { name, rules } = useCampaign();
  const { settings, change } = useSettings();
  const hasHitDice = useCreatureList()?.creatures.some(({ hpDice }) => hpDice !== '');
  const { Settings: RuleSettings } = usePanels();
  const { theme, toggleTheme } = useTheme();
  const renameCampaign = useRenameCampaign();
  const set = (changes: Partial<Settings>): void =>
    change(patchBetween(settings, { ...settings, ...changes }));

  function rename(field: HTMLInputElement): void {
    const typed = field.value.trim();
    if (typed === '') field.value = name;
    else if (typed !== name) renameCampaign(typed);
  }

  return (
    <Page title="Settings">
      <Group title="Campaign" about="Players see its name on their screen.">
        <Field label="Name">
          <Input
            key={name}
            defaultValue={name}
            maxLength={200}
            onBlur={({ target }) => rename(target)}
            onKeyDown={({ key, currentTarget }) => key === 'Enter' && currentTarget.blur()}
          />
        </Field>
      </Group>
      <Group
        title="Dice"
        about="When a person rolls, the app asks for the number and applies the rules to it."
      >
        <Field label="Who rolls for heroes">
          <Select
            value={settings.heroRolls}
            onChange={({ target }) => set({ heroRolls: target.value as Settings['heroRolls'] })}
          >
            <option value="players">The players, with real dice</option>
            <option value="app">The app</option>
          </Select>
        </Field>
        <Field label="Who rolls for monsters">
          <Select
            value={settings.foeRolls}
            onChange={({ target }) => set({ foeRolls: target.value as Settings['foeRolls'] })}
          >
            <option value="app">The app</option>
            <option value="gm">I do, with real dice</option>
          </Select>
        </Field>
      </Group>
      <Group title="Rules" about={`This campaign plays by ${rules.name}.`}>
        {hasHitDice && (
          <Checkbox
            checked={settings.rollHitPoints}
            onChange={({ target }) => set({ rollHitPoints: target.checked })}
          >
            Roll each monster’s HP, instead of taking the average
          </Checkbox>
        )}
        <RuleSettings settings={settings.rules} onChange={(chosen) => set({ rules: chosen })} />
      </Group>
      <Group
        title="Prep"
        about="How the prep desk counts. None of it ever stops you saving or playing."
      >
        <CheckSettings />
        <FactSettings />
        <MapSettings />
        <CoinSettings />
      </Group>
      <Group
        title="The delve"
        about="Our house values for a night in a dungeon. Each section has its own wandering check."
      >
        <DelveSettings />
      </Group>
      <Group
        title="Export"
        about="Your campaign as plain files, to keep, to read in Obsidian or to move to another Tablewright."
      >
        <ExportSettings />
      </Group>
      <Group title="This browser" about="The players' screen is always dark.">
        <Checkbox checked={theme === 'light'} onChange={toggleTheme}>
          Light theme
        </Checkbox>
        <div className="flex gap-2">
          <Link href="/" className={buttonLook()}>
            All campaigns
          </Link>
          <Link href="/account" className={buttonLook()}>
            Your account
          </Link>
        </div>
      </Group>
    </Page>
  );
}
