## The colours that a player can use.

colour-blue = blue
colour-orange = orange
colour-green = green
colour-pink = pink
colour-yellow = yellow
colour-purple = purple

## Why a saved game cannot be opened.

save-newer = It was saved by a newer version of Nonet.
save-summary-damaged = Its summary is damaged.
save-entry-damaged = Entry { $number } of its history is damaged.
save-incomplete = Its history is incomplete.

## Why a backup cannot be imported.

backup-foreign = This is not a Nonet backup.
backup-newer = This backup was made by a newer version of Nonet.
backup-damaged = This backup is damaged or cut short.
