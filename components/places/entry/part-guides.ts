import { PARTS } from '@/lib/places/key/parts';

const PLACEHOLDERS = new Map<string, string>([
  [PARTS.onEntry, 'What you must know at once: “The floor is a trapdoor.”'],
  [PARTS.box, 'Type / and choose Read-aloud.'],
  [PARTS.checks, 'What fires by itself. Type / to add a roll.'],
  [PARTS.features, 'One line for each notable thing.'],
  [PARTS.traps, 'What sets it off, what gives it away, and what it does.'],
  [PARTS.creatures, 'Type @ to name a creature, or / to add a fight.'],
  [PARTS.tactics, 'What they do first, and when they run.'],
  [PARTS.development, 'What changes once the party has been here.'],
  [PARTS.treasure, 'Where it lies. Type / to add a reward.'],
  [PARTS.play, 'How to play it: a voice, a mood, a game.'],
  [PARTS.notes, 'What the room was for, and why things are so.'],
]);

export function placeholderOf(partName: string): string {
  return PLACEHOLDERS.get(partName) ?? 'Type / to add something, or @ to link.';
}
