import { useCampaign } from '@/lib/client/use-campaign';
import type { Command } from '@/lib/engine/commands';
import { parseOnce } from '@/lib/engine/parse-once';
import type { WhiteboxOrder } from '@/lib/rulesets/whitebox/commands';
import { whiteboxSettingsSchema, type WhiteboxSettings } from '@/lib/rulesets/whitebox/settings';

const readSettings = parseOnce(whiteboxSettingsSchema);

export function useWhiteboxSettings(): WhiteboxSettings {
  return readSettings(useCampaign().settings.rules);
}

export function order(command: WhiteboxOrder): Command {
  return { type: 'rules', command };
}
