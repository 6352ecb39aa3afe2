format: 1
name: The River Gives Notice
summary: A river has taken offence, and is returning everything ever thrown in it. One night for a new Company of four.
ruleSet: oddwater
