import { ChevronDown, Copy, Download, Import } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { Menu, MenuDivider, MenuItem } from '@/components/ui/menu';
import { api } from '@/lib/client/api';
import { notify } from '@/lib/client/notices';
import { useCampaign } from '@/lib/client/use-campaign';
import { useCampaignList } from '@/lib/client/use-campaign-list';
import type { CampaignInfo } from '@/lib/prep/campaign';
import type { Figures } from '@/lib/rulesets/oddwater/figures';
import { blankCsv, figuresCsv, writeRows } from '@/lib/rulesets/oddwater/grid/write-rows';
import { figuresOf } from '@/lib/rulesets/oddwater/settings';
import { copyText, download } from './hand-over';
import type { PasteStart } from './paste-dialog';

interface ReuseMenuProps {
  figures: Figures;
  onTake(start: PasteStart): void;
}

function OtherCampaigns({ onTake }: Pick<ReuseMenuProps, 'onTake'>): ReactElement {
  const { id: ownId, rules } = useCampaign();
  const { data, error } = useCampaignList();
  const others = data?.campaigns.filter(
    ({ id, ruleSetName }) => id !== ownId && ruleSetName === rules.name,
  );

  function take({ name, settings }: CampaignInfo): void {
    const text = writeRows(figuresOf(settings.rules));
    if (text === '') notify(`${name} has no figures of yours to take.`);
    else onTake({ text, source: name });
  }

  if (!others?.length) {
    return (
      <MenuItem disabled onSelect={() => {}}>
        {error?.message ??
          (others ? `You have no other ${rules.name} campaign` : 'Finding your campaigns…')}
      </MenuItem>
    );
  }
  return (
    <>
      {others.map(({ id, name }) => (
        <MenuItem
          key={id}
          icon={Import}
          onSelect={() =>
            api<CampaignInfo>(`/api/campaigns/${id}`).then(take, ({ message }: Error) =>
              notify(message),
            )
          }
        >
          <span className="block max-w-72 truncate">Take from {name}</span>
        </MenuItem>
      ))}
    </>
  );
}

export function ReuseMenu({ figures, onTake }: ReuseMenuProps): ReactElement {
  const { name } = useCampaign();
  const hasNone = Object.keys(figures).length === 0;

  async function copy(): Promise<void> {
    if (await copyText(writeRows(figures))) notify('Your figures are copied, as rows.', 'done');
    else notify('This browser would not copy them. Download them instead.');
  }

  return (
    <Menu
      trigger={
        <Button>
          Reuse <ChevronDown aria-hidden size={14} />
        </Button>
      }
    >
      <div className="max-h-[50vh] overflow-y-auto">
        <OtherCampaigns onTake={onTake} />
      </div>
      <MenuDivider />
      <MenuItem icon={Copy} disabled={hasNone} onSelect={copy}>
        Copy your figures
      </MenuItem>
      <MenuItem
        icon={Download}
        disabled={hasNone}
        onSelect={() => download(`${name} figures.csv`, figuresCsv(figures))}
      >
        Download your figures
      </MenuItem>
      <MenuItem icon={Download} onSelect={() => download('Blank figures.csv', blankCsv())}>
        Download a blank sheet to fill in
      </MenuItem>
    </Menu>
  );
}
