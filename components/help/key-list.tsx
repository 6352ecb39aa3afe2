'use client';

import { useParams } from 'next/navigation';
import type { ReactElement } from 'react';
import type { Panels } from '@/components/rulesets/panels';
import { usePanels } from '@/components/rulesets/use-panels';
import { useCampaign } from '@/lib/client/use-campaign';
import { Terms } from './terms';

type KeyGroups = Record<string, [keys: string, does: string][]>;

const groupsFor = ({ words, ways, keys }: Panels): KeyGroups => ({
  Anywhere: [
    ['Ctrl K', 'Search or give a command'],
    ['r', 'Roll dice, or a random table by its name'],
    ['w', 'Show that roll to the players'],
    ['Ctrl Z', 'Undo'],
    ['Ctrl Shift Z', 'Redo'],
    ['q', 'Quick save'],
    ['e', 'Edit the prep read, a recap or a canon page'],
    ['b', 'Drop or lift the curtain'],
    ['m', 'Jot a note'],
    ['f', 'Facts, threads and notes'],
    ['r name', 'Invent an NPC on the spot'],
    ['t', 'Go to the tracker'],
    ['o', 'Go to the one-sheet'],
    ['L', 'Go to the room that the party is in'],
    ['?', 'Help, and these keys'],
  ],
  'In the tracker': [
    ['n', 'Next turn. With no foe left, end and award'],
    ['N E', 'Pass the turn, or end the fight, regardless'],
    ['j k', 'Select down, or up'],
    ['.', 'Select by name or letter'],
    ['x', 'Keep this one selected too'],
    ['X', 'Select the whole other side'],
    ['d h c', 'Damage, heal, condition'],
    ['e', 'Set any number by hand'],
    ['a', 'Add to the fight'],
    ['Ctrl V', 'Paste a stat block into the fight'],
    ['J K', 'Move down, or up, the order'],
    ['← →', 'Earlier and later events'],
    ['O', 'The one-sheet beside the fight'],
  ],
  Acting: [
    ['1 to 9', 'An action of whoever is up'],
    [
      'Enter',
      ways.proposesActions ? 'Aim what is proposed, or use what is aimed' : 'Use it on the target',
    ],
    ['v', words.aimKey],
    ['y', 'Type real dice for it'],
    ['Esc', 'Cancel it, or clear the selection'],
  ],
  'When a roll is waiting': [
    ['p', 'Type the number'],
    ['g', 'Have the app roll it'],
    ['+ -', 'It passed, or failed'],
    ['s', 'Skip it, applying nothing'],
    ['G S', 'Roll them all, or skip them all'],
  ],
  ...keys,
});

const SITE_KEYS: KeyGroups = {
  'In a site': [
    ['j k', 'The next room, or the one before'],
    ['.', 'Open a room by its key or name'],
    ['Enter', 'The party enters the open room; again, show its box'],
    ['1 to 9', 'The party goes through an exit of its room'],
    ['v', 'Reveal the room, or hide it'],
    ['M', 'Show the map to the players'],
    ['← ↑ → ↓', 'Pan the map'],
    ['z Z 0', 'Zoom in, zoom out, fit the map'],
    ['d', 'Take out the drawing tools, and then 1-5 to choose one'],
  ],
  'A site’s roster': [
    ['n', 'Pass a turn, or go back to a running fight'],
    ['a', 'Raise the alarm, or spread it'],
    ['x', 'Fight whoever is in the room'],
    ['c', 'Pick the next group'],
    ['1 to 9', 'Move that group through an exit'],
    ['Esc', 'Let go of it'],
  ],
  'The delve': [
    ['D', 'Unfold its panel, or fold it'],
    ['i', 'Light a torch'],
    ['l', 'Listen at the doors ahead'],
    ['h', 'Force a door'],
    ['K', 'Spike the door behind'],
    ['y', 'Search for a turn'],
    ['R', 'Rest for a turn'],
    ['F', 'Take flight, or stop'],
    ['W', 'Check for wandering monsters now'],
    ['x P', 'Fight the encounter, or let it pass'],
    ['E', 'Roll the reaction of a group that is met'],
  ],
  Stocking: [
    ['[ ]', 'The step before, or the next'],
    ['U', 'Roll the level'],
  ],
  'A stocking’s preview': [
    ['j k', 'The next room, or the one before'],
    ['R K X', 'Reroll the room, lock it, leave it out'],
    ['E H T D', 'Edit its monsters, hoard, trap or dressing'],
    ['U', 'Roll every room that is not locked'],
    ['A', 'Accept the preview'],
  ],
  'A site’s fronts': [
    ['u', 'Propose orders for the domain turn'],
    ['U', 'Take the turn'],
  ],
  'Drawing a map': [
    ['1 to 5', 'Select, rectangle, outline, round, join'],
    ['← ↑ → ↓', 'Nudge the selected room'],
    ['Space', 'Hold it, and drag, to pan'],
    ['Enter', 'Close an outline, or lead a join outside'],
    ['Backspace', 'Take back a corner, or delete the selection'],
    ['Esc', 'Start again, or put the tool down'],
  ],
};

const GRID_KEYS: KeyGroups = {
  'Editing a random table': [
    ['Enter', 'The next row, or with Shift the one before'],
    ['← ↑ → ↓', 'From cell to cell'],
    ['Ctrl Enter', 'Insert a row below'],
    ['Alt ↑ ↓', 'Move the row'],
    ['Backspace', 'Remove an empty row'],
  ],
};

/** Those of each group that need the screen, the prep or another page. A rehearsal has none. */
const REAL_ONLY: Record<string, string[]> = {
  Anywhere: ['w', 'q', 'e', 'b', 'm', 'f', 'r name', 't', 'o', 'L'],
  'In the tracker': ['O'],
};

export function KeyList(): ReactElement {
  const usual = groupsFor(usePanels());
  const { isRehearsal } = useCampaign();
  // Several of them mean something else in the tracker, so on a site's page they come first.
  const isInSite = 'siteId' in useParams();
  const groups = isInSite
    ? { ...SITE_KEYS, ...usual }
    : { ...usual, ...(!isRehearsal && { ...SITE_KEYS, ...GRID_KEYS }) };
  const works = (title: string, key: string): boolean =>
    !(isRehearsal && REAL_ONLY[title]?.includes(key));
  return (
    <div className="grid gap-x-10 gap-y-5 sm:grid-cols-2">
      {Object.entries(groups).map(([title, keys]) => (
        <section key={title}>
          <h3 className="label mb-1">{title}</h3>
          <Terms areShort terms={keys.filter(([key]) => works(title, key))} />
        </section>
      ))}
    </div>
  );
}
