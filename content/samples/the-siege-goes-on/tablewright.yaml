format: 1
name: The Siege Goes On
summary: Peace was signed sixty years ago, and nobody told the tunnels. A stocked level of 26 rooms, for five heroes and their hirelings.
ruleSet: whitebox
