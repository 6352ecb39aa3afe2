/** Words that stand before a person's name, as alternatives for a pattern that ignores case. */
export const TITLES =
  'captain|lord|lady|sir|dame|king|queen|prince|princess|baron|baroness|count|countess|duke|' +
  'duchess|mother|father|brother|sister|aunt|auntie|uncle|granny|master|mistress|madam|doctor|' +
  'sergeant|saint|mr|mrs|dr|st';
