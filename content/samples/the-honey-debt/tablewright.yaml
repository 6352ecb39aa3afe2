format: 1
name: The Honey Debt
summary: A beekeeper is dead, and her bees decline to believe it. Three nights for four heroes of level 3. The first is played, and the second is tonight.
ruleSet: fifth
