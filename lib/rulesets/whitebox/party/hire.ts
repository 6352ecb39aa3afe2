import { requireHero } from '@/lib/engine/actors';
import { say } from '@/lib/engine/events';
import { itemChanges } from '@/lib/engine/ledger/share-out';
import { writeReceipt } from '@/lib/engine/ledger/write-receipt';
import { welcome } from '@/lib/engine/party/hero-commands';
import { tell } from '@/lib/engine/play';
import { refuse } from '@/lib/engine/refusal';
import { sheetOf } from '../hero';
import { houseOf } from '../settings';
import type { WhiteboxPlay } from '../types';
import type { PartyCommandOf } from './commands';
import { TRADES } from './trades';

export function hire(
  play: WhiteboxPlay,
  { trade, name, employerId, wage }: PartyCommandOf<'hire'>,
): string {
  const { sheet, brings, takesShare } = TRADES[trade];
  const share = takesShare ? houseOf(play.ruleSettings).henchmanShare : 0;
  const { id } = welcome(play, {
    name,
    player: '',
    companion: { employerId, share },
    sheet: { ...sheet, wage: wage ?? sheet.wage },
  });
  const kit = brings.map((item) => ({ name: item, count: 1 }));
  writeReceipt(play, {
    name: `${name}’s own gear`,
    reason: 'opening',
    changes: itemChanges(id, kit),
  });
  return `hiring ${name}`;
}

export function setLoyalty(
  play: WhiteboxPlay,
  { heroId, loyalty }: PartyCommandOf<'loyalty'>,
): string {
  const hero = requireHero(play, heroId);
  if (!hero.companion) refuse(`${hero.name} is no hireling, and has no loyalty score.`);
  hero.sheet = { ...sheetOf(hero), loyalty };
  tell(play, say`${hero}’s loyalty is now ${loyalty}`);
  return `changing ${hero.name}’s loyalty`;
}
