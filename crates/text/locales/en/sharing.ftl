### The Share, Embed and Back up dialogs.

backup-importing = Importing…
backup-purpose = Your games, statistics and settings live only in this browser. Export them as one file, to keep or to take to another device.
backup-only-adds = Importing adds to the games that are here, and never removes one.
backup-installed-apart = This app keeps them apart from Safari's: to bring those over, export there and import here.
import = Import
export = Export
backup-saved =
    { $count ->
        [one] Saved 1 game as { $name }.
       *[other] Saved { $count } games as { $name }.
    }
backup-incomplete = The rest cannot be reached: { LOWER_FIRST($reason) }
backup-too-large = A backup may be at most { $limit } MB.
backup-progress = Importing: { $count } of { $total }…
backup-imported =
    { $count ->
        [one] Imported 1 game; { $known-count } already here.
       *[other] Imported { $count } games; { $known-count } already here.
    }
backup-set-aside =
    { $count ->
        [one] One was damaged, and is set aside in Your games.
       *[other] { $count } were damaged, and are set aside in Your games.
    }
backup-settings-taken = The backup's settings are now in use.
backup-keep-settings = Keep my earlier settings
backup-settings-kept = Your earlier settings are back.
backup-stopped =
    { $count ->
        [one] The import stopped after 1 game, because { LOWER_FIRST($reason) }
       *[other] The import stopped after { $count } games, because { LOWER_FIRST($reason) }
    }

embed-this = This one
embed-fresh = A new one
embed-daily = Daily
embed-frame = Frame
embed-script = Script
embed-mail = E-mail
puzzle = Puzzle
level = Level
theme = Theme
embed-accent = Accent
embed-caption = Caption
embed-hints = Hints
embed-hints-detail = Readers can ask for the next step
embed-snippet = Snippet
embed-code = Snippet to copy
embed-mail-advice = Mail cannot run a widget. Save the image, put it in your newsletter, and give it this link.
preview = Preview

copied = Copied.
copy-refused = The browser would not copy it. Select the text, and copy it yourself.
saved-as = Saved as { $name }.
file-ready = { $name } is ready.
file-not-saved = { $name } was not saved.
file-save = Save…

share = Share
embed = Embed
back-up = Back up

share-puzzle = The puzzle
my-position = My position
share-link = Link
share-sudokupad = SudokuPad
share-fpuzzles = f-puzzles
share-line = One line
share-grid = Grid
share-candidates = Candidates
share-what = What to share
share-format = As
share-text = Text to share
share-send = Send…
copy = Copy
save-solution = Solution
save-solution-detail = The saved picture shows the answer
save-png = Save PNG
save-svg = Save SVG

embed-image-alt = { $name }: play it in Nonet
embed-image-needs-puzzle = An image shows one puzzle, so choose this one.

share-result = Share result
share-result-safe = The link opens the empty puzzle, so it spoils nothing.

embed-more = Colours, font and controls
embed-own-colours = My page’s colours
embed-own-colours-detail = They are adjusted until they can be read
embed-background = Background
embed-text-colour = Text
embed-font = Font, such as Georgia, serif
embed-clock = Clock
embed-clock-detail = The time over all visits
embed-check-detail = Marks wrong digits
embed-level-choice = Choice of level
embed-level-choice-detail = For a new or a daily puzzle
embed-open-link-detail = Takes the reader’s game to the app
