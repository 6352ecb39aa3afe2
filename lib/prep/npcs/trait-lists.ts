function items(list: string): string[] {
  return list.trim().split(/\s*[;\n]\s*/);
}

/** Each is something that a GM can put into a voice at once. */
export const MANNERS: readonly string[] = items(`
  brisk; wary; drowsy; fawning; gruff; giddy; mournful; pompous; harried; serene; sly; blunt
  bashful; hearty; icy; fretful; smug; earnest; weary; jumpy; courtly; sulky; doting; deadpan
  breathless; nosy; stern; dreamy; wheedling; boastful; hushed; booming; prim; rueful; eager
  distracted; suspicious; unhurried; apologetic; cheerful; bitter; motherly; bored; solemn
  flustered; teasing; defiant; lonely; officious; tipsy; haunted; gossipy; meek; scornful
  starstruck; impatient; pious; wistful; theatrical; patient; hungry; offended; gleeful; shifty
  hoarse; tearful; fearless; pedantic; homesick; chummy; grave; baffled; lovesick; stingy
  shivering; grand; resigned; watchful; guilty; tender
`);

/** Habits of speech, which show within a line or two. They are short, to fit the command bar. */
export const TELLS: readonly string[] = items(`
  calls everyone “cousin”; answers with a question; repeats your last word
  never finishes a sentence; says “allegedly”; quotes a dead aunt; whispers every name
  numbers each point; gets proverbs wrong; says “we” for “I”; apologises first
  puts a price on everything; hums before answering; swears by the weather
  never says yes or no; gets your name wrong; ends on “so there it is”; says “no offence”
  laughs at bad news; talks to an unseen pet; says “in my day”; gives three examples
  corrects your grammar; opens with “between us”; asks “do you follow?”; says no, then agrees
  compares it all to fishing; compares it all to baking; speaks in short orders
  loses the thread; says everything twice; exaggerates every number; understates disasters
  blesses whoever is named; cites rules by number; misuses long words; sighs your name
  promises to be brief; says “not my business”; asks if you have eaten; hands out nicknames
  blames the moon; counts under the breath; mutters a second opinion; says “mark my words”
  trails off into “anyway”; gives the exact hour; thanks you too often; finishes your sentences
  bets on everything; calls danger “a bother”; says “as I told the others”; drops grand names
  gropes for simple words; rhymes by accident; clicks the tongue; asks who sent you
  starts with “last thing”; says “lovely” at anything; avoids the word “dead”
  spells out rude words; quotes a spouse; takes jokes literally; explains the obvious
  says “or so they say”; gives unasked advice; promotes you to “captain”; whistles each S
  pauses far too long; says “honestly” when lying; predicts the worst; shouts the last word
  speaks of you as “it”; answers a question late; says “where was I?”; dates things by floods
  asks after your mother; swears oaths on soup; says “naturally”; gasps at small news
  asks leave to speak; haggles over favours; says “stop me if I pry”; narrates each action
  has a cousin who did that; says “but what do I know”; clears the throat to lie
  calls money “the needful”; agrees too quickly; asks you to speak up; says “hush, hush”
`);
