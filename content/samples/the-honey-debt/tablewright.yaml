format: 1
name: The Honey Debt
summary: A beekeeper is dead, and her bees decline to believe it. One night for four heroes of level 3.
ruleSet: fifth
