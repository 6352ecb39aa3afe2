import { fitAmong, type LiveAsset } from '@/lib/places/fronts/assets';
import { ROUT, type OrderOf } from '@/lib/places/fronts/orders';
import { midSentence, placeWords } from '@/lib/places/fronts/realm';
import type { DomainNews } from '../../state/domain';
import { capitalised } from '../../words';
import { changeStrength, transfer } from './changes';
import { assetIn, holdingIn, type Step } from './step';

function rollWith({ play }: Step, strength: number): { total: number; working: string } {
  const face = play.dice(6);
  const total = face + strength;
  return { total, working: `d6 (${face}) + ${strength} = ${total}` };
}

function wound({ state }: Step, live: LiveAsset, margin: number): string {
  const strength = changeStrength(state, live, Math.abs(margin) >= ROUT ? -2 : -1);
  const name = capitalised(live.asset.name);
  return strength === 0 ? `${name} broke.` : `${name} fell to strength ${strength}.`;
}

/** Every sentence reads rightly of one creature or of many. */
export function attack(step: Step, { assetKey, toId }: OrderOf<'attack'>): DomainNews {
  const attacker = assetIn(step, assetKey);
  const target = holdingIn(step, toId);
  const who = `${capitalised(attacker.asset.name)} from ${midSentence(step.section.name)}`;
  const where = placeWords(target, 'coffer');
  if (attacker.strength === 0) {
    return { text: `${who} broke before the raid on ${where} could set out.`, working: '' };
  }

  const [defender] = fitAmong(target.assets);
  const [ours, theirs] = [
    rollWith(step, attacker.strength),
    rollWith(step, defender?.strength ?? 0),
  ];
  const margin = ours.total - theirs.total;
  const working = `${ours.working} against ${theirs.working}`;
  if (margin <= 0) {
    const foe = defender ? `could not get past ${midSentence(defender.asset.name)}` : 'got lost';
    return {
      text: `${who} attacked ${where} and ${foe}. ${wound(step, attacker, margin)}`,
      working,
    };
  }

  const plunder = transfer(step.state, target, step.section, Math.min(margin, attacker.strength));
  const prize = plunder > 0 ? `carried off ${plunder} Treasure` : 'found nothing to carry off';
  const toll = defender ? wound(step, defender, margin) : 'Nobody stood in the way.';
  return { text: `${who} raided ${where} and ${prize}. ${toll}`, working };
}
