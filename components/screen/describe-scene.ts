import type { PublicFight, PublicName, PublicScene } from '@/lib/screen/public-view';
import { describeMap } from './map/describe-map';

const MOST_NAMED = 6;

function listNames(people: readonly PublicName[]): string {
  const names = people.map(({ name, mark }) => (mark ? `${name} ${mark.letter}` : name));
  const others = names.length - MOST_NAMED;
  return names.slice(0, MOST_NAMED).join(', ') + (others > 0 ? ` and ${others} more` : '');
}

export function whoIsUp({ order }: PublicFight): PublicName[] {
  const up = order.filter(({ isUp }) => isUp);
  const standing = up.filter(({ isOut }) => !isOut);
  return standing.length > 0 ? standing : up;
}

function describeTurn(fight: PublicFight): string {
  const up = fight.sides?.up ?? listNames(whoIsUp(fight));
  const next = fight.sides?.next ?? listNames(fight.next);
  const sentences = [`Round ${fight.round}.`];
  if (up) sentences.push(`Now: ${up}.`);
  if (next) sentences.push(`Next: ${next}.`);
  return sentences.join(' ');
}

/** What is on the screen, in a line for those who cannot see it. */
export function describeScene(scene: PublicScene): string {
  switch (scene.kind) {
    case 'curtain':
      return 'The curtain is down.';
    case 'party':
      return 'The party at rest.';
    case 'fight':
      return describeTurn(scene.fight);
    case 'journey':
      return `At ${scene.journey.here.name}, in ${scene.journey.title}.`;
    case 'homecoming':
      return `${scene.title} is ${scene.isDefeat ? 'defeated' : 'complete'}.`;
    case 'readAloud':
      return 'A passage to read.';
    case 'image':
      return scene.fight ? `An image. ${describeTurn(scene.fight)}` : 'An image.';
    case 'map':
      return [describeMap(scene.map), scene.fight && describeTurn(scene.fight)].join(' ').trim();
    case 'npc':
      return `${scene.name}.`;
    case 'recap':
      return `A recap, page ${scene.page} of ${scene.pages}.`;
    case 'reward':
      return 'A reward.';
  }
}
