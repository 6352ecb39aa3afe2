import { useState, type ReactElement, type SubmitEvent } from 'react';
import type { WayIn } from '@/components/set-up/ways-in';
import { Button } from '@/components/ui/button';
import { Dialog, DialogButtons } from '@/components/ui/dialog';
import { Field, Input, Problem, Select } from '@/components/ui/field';
import type { CampaignList } from '@/lib/prep/campaign';
import { useStartCampaign } from './use-start-campaign';

interface NewCampaignDialogProps {
  ruleSets: CampaignList['ruleSets'];
  /** With one, the new campaign opens on setting the table. */
  wayIn?: WayIn;
  onClose: () => void;
}

const TITLES: Record<WayIn, string> = {
  fight: 'Just run a fight',
  adventure: 'Bring my adventure',
};

export function NewCampaignDialog({
  ruleSets,
  wayIn,
  onClose,
}: NewCampaignDialogProps): ReactElement {
  const [name, setName] = useState(wayIn ? 'My campaign' : '');
  const [ruleSet, setRuleSet] = useState(ruleSets[0]?.id ?? '');
  const { start, isStarting, problem } = useStartCampaign();

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    start({ name: name.trim(), ruleSet }, wayIn && `/set-up?for=${wayIn}`);
  }

  return (
    <Dialog
      title={wayIn ? TITLES[wayIn] : 'New campaign'}
      description="A campaign keeps your party from night to night. A working title will do."
      width="narrow"
      onClose={onClose}
    >
      <form onSubmit={submit} className="grid gap-3">
        <Field label="Name">
          <Input
            required
            value={name}
            placeholder="The Long Road North"
            onChange={(event) => setName(event.target.value)}
          />
        </Field>
        {ruleSets.length > 1 && (
          <Field label="Rules">
            <Select value={ruleSet} onChange={(event) => setRuleSet(event.target.value)}>
              {ruleSets.map((choice) => (
                <option key={choice.id} value={choice.id}>
                  {choice.name}
                </option>
              ))}
            </Select>
          </Field>
        )}
        <Problem>{problem}</Problem>
        <DialogButtons>
          <Button tone="quiet" onClick={onClose}>
            Cancel
          </Button>
          <Button type="submit" tone="go" disabled={isStarting || !name.trim()}>
            Create campaign
          </Button>
        </DialogButtons>
      </form>
    </Dialog>
  );
}
