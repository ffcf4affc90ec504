## Levels, and what a player needs at each.

level-easy = Easy
level-easy-description = Relaxed: one digit at a time
level-medium = Medium
level-medium-description = Sharper eyes: boxes against lines
level-hard = Hard
level-hard-description = Notes help: pairs and triples
level-expert = Expert
level-expert-description = Patterns: X-Wing and its kin
level-master = Master
level-master-description = Chains: one thing leads to another
level-extreme = Extreme
level-extreme-description = Forcing: follow every case to its end
level-unrated = Unrated

## The colours that a hint gives to candidates.

tint-blue = blue
tint-amber = amber
tint-green = green
tint-purple = purple
