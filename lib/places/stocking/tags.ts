import { sameName } from '@/lib/engine/words';
import type { Tag } from '@/lib/prep/records/front';
import type { Level, Section } from '@/lib/prep/records/site';

const OF_BOTH = [
  'Arcane',
  'Bandits',
  'Chaos',
  'Cult',
  'Demonic',
  'Divine',
  'Fungus',
  'Gate',
  'Mines',
  'Monsters',
  'Nest',
  'Prison',
  'Religion',
  'Temple',
  'Tomb',
  'Volcanic',
] as const;

export type TagName = (typeof OF_BOTH)[number] | 'Caverns' | 'Dwarven' | 'Ancient';

/** Those on offer. A GM may write others. */
export const TAG_NAMES: Record<Tag['aspect'], TagName[]> = {
  purpose: [...OF_BOTH, 'Caverns' as const, 'Dwarven' as const].sort(),
  nature: [...OF_BOTH, 'Ancient' as const].sort(),
};

export const ASPECT_NAMES: Record<Tag['aspect'], string> = {
  purpose: 'Original purpose',
  nature: 'Current nature',
};

const QUESTIONS = new Map([
  ['Divine', 'Which god?'],
  ['Religion', 'Which faith?'],
  ['Monsters', 'What kinds?'],
]);

/** What a tag asks of the GM, if anything. */
export function questionOf({ name }: Pick<Tag, 'name'>): string | undefined {
  return QUESTIONS.get(name);
}

export function sameTag(one: Tag, other: Tag): boolean {
  return one.aspect === other.aspect && sameName(one.name, other.name);
}

/** "Divine (the Salt Mother)". */
export function tagWords({ name, detail }: Tag): string {
  return detail ? `${name} (${detail})` : name;
}

/** A section's own tag stands in for the level's of that name, so it can name another god. */
export function tagsOf(level: Level, { tags, droppedTags }: Section): Tag[] {
  const overruled = [...tags, ...droppedTags];
  const inherited = level.tags.filter((tag) => !overruled.some((own) => sameTag(own, tag)));
  return [...inherited, ...tags];
}

/** More than this pull a place in too many directions. */
export const USUAL_TAGS = 3;

/** What the GM typed, spelt as ours is if it is one of ours, so that it finds its starters. */
export function tagNamed(aspect: Tag['aspect'], typed: string): Tag {
  const name = typed.trim();
  const ours = [...TAG_NAMES.purpose, ...TAG_NAMES.nature].find((each) => sameName(each, name));
  return { aspect, name: ours ?? name, detail: '' };
}

export function withoutTag(tags: readonly Tag[], tag: Tag): Tag[] {
  return tags.filter((each) => !sameTag(each, tag));
}

/** One of the same name is replaced where it stands. */
export function withTag(tags: readonly Tag[], tag: Tag): Tag[] {
  const isThere = tags.some((each) => sameTag(each, tag));
  return isThere ? tags.map((each) => (sameTag(each, tag) ? tag : each)) : [...tags, tag];
}

/** What a section must store to have just these tags. What it shares with its level follows it. */
export function retagged(
  level: Level,
  wanted: readonly Tag[],
): Pick<Section, 'tags' | 'droppedTags'> {
  const isInherited = (tag: Tag): boolean =>
    level.tags.some((each) => sameTag(each, tag) && ['', each.detail].includes(tag.detail));
  return {
    tags: wanted.filter((tag) => !isInherited(tag)),
    droppedTags: level.tags.filter((tag) => !wanted.some((each) => sameTag(each, tag))),
  };
}
