// Whole read-alouds against all four box rules at once, so that a mend to one cannot trip another.
import { expect, test } from 'vitest';
import { judgeBy } from '../report';
import { box, evidenceOf, night } from '../testing/night';

function raisedBy(spoken) {
  const records = night({ read: box(spoken) });
  return judgeBy(evidenceOf(records))(records[2]).map(({ rule, key }) =>
    rule === 'box-voice' ? key.split(':')[2] : rule,
  );
}

const filledOut = (sentence) => `${sentence} The air is cold. Something moves ahead of you.`;

test.each([
  "Fog hides St. Anne's pier. Gulls cry. A bell rings. You smell tar. A boy waves.",
  'The party is still going upstairs. Glasses clink. A woman screams.',
  'Music spills from the hall. The party has already begun. A footman holds out a hand.',
  'A painted door. A rusted chain. A broken lamp swings.',
  'Cracked tiles. A twisted and blackened tree. A gnarled and leafless vine.',
  'The door is open. Someone was here. They left in a hurry. The candle was snuffed only moments ago.',
  "'I was there,' she says. 'We ran. We hid. They came anyway.' She looks at you.",
  '"Stop! Thief! Get him! Now!" A boy darts past you. A guard follows. The crowd closes in.',
  'Two feet stick out from under the cart. The road runs north. Smoke rises in the east.',
  'The wind howls… then stops. You hear a step. Then... nothing. A door opens. Someone coughs.',
  'Dawn breaks in the east. The western sky is still black. Geese fly south over you.',
  'The characters shimmer on the stone. They rearrange. A word forms.',
  'The players take their bows on the stage. The players step aside. A scream rises behind you.',
  'A tall, hooded and cloaked figure. Its robes stained and torn. It raises a hand.',
  'You wait... The door opens... A man enters... He sits. He drinks. He leaves.',
  'Snow hisses against the shutters. The fire died hours ago. Somebody took the last of the wood.',
  'Overturned benches. Windows boarded. A door wedged open. Candles burned to stubs.',
  'Wolves circle the camp. They followed you from the ford. They ate the mule last night.',
  'This was a chapel once. Pilgrims came from every shore. They left gifts. Now bats roost in the font.',
  'The ferryman squints at you. He was a soldier, by his scars. He lost the eye long ago.',
  'A fell wind. A fell voice on the air. Torn banners.',
  'Thunder mutters in the west. Clouds pile up to the north. The eastern horizon is clear.',
  'Traders from the South haggle with men of the North. A girl sells eastern spices. You smell cloves.',
  'Two long tables flank three tall chairs. Four deep bowls steam. A dog watches you.',
  'A northern accent, a southern wine and an eastern rug share one room. The host bows. You are expected.',
  'A hunting party rides out of the trees. The party reins in. Their leader hails you.',
  'Lanterns sway over the lawn. The party spills out of the house. A guest hands you a mask.',
  'You unroll the letter. The characters are cramped and brown. A seal drops out.',
  'Four men sit at cards. The players find nothing funny in your coats. One spits.',
  '“Welcome, friends. Sit down. Eat. You have come a long way.”',
  '“Who are you? Who sent you? Speak!” The bolt slides back. “Well? I am waiting. Come in.”',
  'Gulls wheel as the waves roll to the shore. A sailor passes the checkpoint. You taste salt.',
  'The farmers save against a hard winter. Their barns are full. Nobody offers you bread.',
  '“Roll the dice, stranger,” the gambler says. The cup rattles. Everyone leans in.',
  'A heart is cut in the bark, around the letters HP and DC. Sap runs from it. It is fresh.',
  'A crown that once gleamed. A king named the Crow. A dog called the Duke.',
  'You crest the ridge. An army camped here. They burned the farms. They took the cattle.',
  'You wake to shouting. The fire went out. The horses ran. The guide fled.',
  'The duke raises a glass. The party falls silent. Every face turns to you.',
  'The party is in the garden. You hear it through the hedge. A gate stands ajar.',
  'You slip in by the kitchen. Upstairs, the party grows louder. A cook glares.',
  'The rest of the party waits below. You climb alone. The rope creaks.',
])('a sound box: %s', (spoken) => expect(raisedBy(spoken)).toEqual([]));

test.each([
  'A drum roll rises from the barge.',
  'The clerk asks you to make a check out to the harbour guild.',
  'The barrels roll to hit the wall.',
  'The storm has done 40 crowns damage to the roof.',
  'The spear hit points first into the door.',
  'The sign reads AC & Sons.',
  'You hear a death roll from the crocodile pool.',
  'She begs you to save or bury him.',
  'The captain tells you to make a rope check.',
  'There is one more damage report.',
])('no rules talk: %s', (sentence) => expect(raisedBy(filledOut(sentence))).toEqual([]));

test.each([
  'Make a Wisdom saving throw.',
  'Roll perception.',
  'Everyone make a Dex save.',
  'Give me a Perception check.',
  'You take 2d6 fire damage.',
  'Anyone who succeeds on a perception check sees it.',
  'Roll a d20.',
  'You must save against poison.',
  'Make a Wisdom (Perception) check.',
  'Make a luck check.',
  'The lock is difficulty class 15.',
  'Everyone roll, please.',
  'Those who fail the save fall asleep.',
  'It deals 1d3 damage.',
  'If you fail your save, you drop the torch.',
  'On a failed save the rope parts.',
  'You each take six points of cold damage.',
  'Everybody give me a sanity check.',
  'The fall costs 3d2 teeth.',
  'Save versus dragon breath!',
  'You regain 7 hit points.',
  'I need a Con check from everyone.',
  'Check for surprise, then roll initiative.',
  'Roll under your Luck.',
  'I need you to make a luck check.',
])('rules talk: %s', (sentence) =>
  expect(raisedBy(filledOut(sentence))).toEqual(['box-mechanics']),
);

test.each([
  'You entered the hall. The torches flickered. A man stood by the fire.',
  'The door creaked open. Dust hung in the air. Rats scurried along the walls.',
  'Rain hammered the roof. The innkeeper looked up. His hands trembled.',
  'You walked down the steps. The doors were open. The lamps were lit.',
  'The cave was dark. Water dripped from the roof. Old remains lay in the corner.',
  'The hall was cold. Long drapes hung from iron rods. The guards looked at you.',
  'The gates stood open. The streets were empty now. You heard steps behind you.',
  'Fog covered the marsh. Frogs croaked in the reeds. A lantern bobbed toward you.',
  'You pushed the door. It swung inward. Cold air poured over your boots.',
  'The market was crowded. Hawkers shouted their prices. A child tugged your sleeve. What do you do?',
  'Night fell. The stairs led down into water. You saw lights below.',
  'The doors swung wide. Smoke filled the hall. The bells rang.',
])('the past tense: %s', (spoken) => expect(raisedBy(spoken)).toEqual(['tense']));

test.each([
  'The party stands before the gate. It is shut. A guard waits.',
  'The guard eyes the party. You smell ale. He spits.',
  'The adventurers stand at the gate. It is shut. A guard waits.',
  'The party comes to a bridge. You hear water. It is cold.',
  'As the party rounds the bend, a cart blocks the road. You smell smoke. A mule brays.',
  'The characters wake in a cell. Your heads ache. Keys rattle.',
  'Music drifts from the inn. The party enters the taproom. Heads turn.',
  'An old man waves to the party. He is barefoot. He asks for your help.',
])('about the listeners: %s', (spoken) => expect(raisedBy(spoken)).toEqual(['person']));

test.each([
  'The room is 30 feet by 20 feet. A door is in the north wall. You smell smoke.',
  'Doors lead North, East and West. You wait. It is cold.',
  'The room is twenty-five feet long, ten wide and fifteen high. A door is on the north wall. It is cold.',
  'Passages run NORTH, SOUTH and EAST. Water drips. It is cold.',
  'The cellar is forty feet long and twenty wide. Stairs climb to the West. Rats scatter.',
  'Smoke pours from the north door. The east wall is down. A ten-foot gap yawns in the floor.',
])('a floor plan: %s', (spoken) => expect(raisedBy(spoken)).toEqual(['box-geometry']));

test.each([
  'It is dark.',
  'A. B is here. It rains. It pours. You wait. You go. He comes.',
  '“Halt! Who goes there?” A bolt slides. A dog barks. A lamp rises. A face appears. It frowns.',
  '“Go. Now.”',
])('the wrong length: %s', (spoken) => expect(raisedBy(spoken)).toEqual(['box-length']));
