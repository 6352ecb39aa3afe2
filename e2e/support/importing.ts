import type { Page } from '@playwright/test';

export function statBlock(name: string, hp = 22) {
  return `${name}
Medium beast, unaligned
Armor Class 13 (natural armor)
Hit Points ${hp}
Speed 10 ft., swim 40 ft.
STR DEX CON INT WIS CHA
14 (+2) 14 (+2) 12 (+1) 2 (-4) 10 (+0) 5 (-3)
Senses darkvision 60 ft., passive Perception 10
Languages none
Challenge 1/2 (100 XP)
Slippery. It has advantage on checks to escape a grapple, and can slide through any gap that is three inches wide.
Actions
Bite. Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 6 (1d8 + 2) piercing damage.
Brine (Recharge 5-6). Each creature in a 15-foot cone must make a DC 11 Dexterity saving throw, taking 7 (2d6) acid damage on a failed save, or half as much damage on a successful one.
`;
}

export async function dropFile(page: Page, name: string, text: string) {
  await page.getByRole('heading', { name: 'Import', exact: true }).waitFor();
  await page.evaluate(
    ({ name, text }) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], name));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
    },
    { name, text },
  );
}

/** Pastes wherever the focus is. A page on plain HTTP cannot write to the real clipboard. */
export function paste(page: Page, text: string) {
  return page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    const event = new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true });
    document.activeElement?.dispatchEvent(event);
  }, text);
}
