import type { ReactElement } from 'react';

type Source = [tool: string, how: string];

const GUIDE: Record<string, Source[]> = {
  Creatures: [
    [
      'A PDF or web page',
      'Copy the stat block and paste it. 2014, 2024 and old-school layouts read.',
    ],
    ['Homebrewery, GM Binder', 'Copy the Markdown from the editor.'],
    ['Improved Initiative', 'Settings, Account, then export your data. Its characters come too.'],
    ['Foundry', 'Right-click an actor or a roll table, then Export Data.'],
    ['5etools, Open5e', 'Save a creature or a whole bestiary as JSON.'],
    ['Kobold Fight Club', 'Save your sheet of custom monsters as CSV.'],
  ],
  'Adventures and notes': [
    ['Markdown', 'A written adventure becomes a session, with its fights and checks proposed.'],
    ['Obsidian', 'Drop the vault, or one folder of it. Fantasy Statblocks read too.'],
  ],
  'Party and random tables': [
    ['A spreadsheet', 'Copy the rows with their header, or save them as CSV.'],
    ['A book or blog', 'Paste a numbered list or a Markdown table.'],
  ],
  'Dungeons and campaigns': [
    ['One Page Dungeon', 'Right-click Watabou’s map, and export it as JSON.'],
    ['donjon', 'Download the dungeon as JSON.'],
    ['Tablewright', 'An exported zip becomes a new campaign.'],
  ],
};

export function FormatGuide(): ReactElement {
  return (
    <section aria-label="What it reads" className="gap-x-10 @3xl:columns-2">
      {Object.entries(GUIDE).map(([title, sources]) => (
        <div key={title} className="break-inside-avoid pb-4">
          <h2 className="label border-b pb-1">{title}</h2>
          <dl className="mt-2 grid grid-cols-[10.5rem_minmax(0,1fr)] gap-x-3 gap-y-1.5 text-[13px]">
            {sources.map(([tool, how]) => (
              <div key={tool} className="contents">
                <dt className="font-medium">{tool}</dt>
                <dd className="text-soft">{how}</dd>
              </div>
            ))}
          </dl>
        </div>
      ))}
    </section>
  );
}
