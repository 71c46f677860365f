## Home

app-name = Mooncake Link
home-title = Home
home-continue = Continue
home-relaxed = Relaxed · no limit on time or help
tiles-left =
    { $tiles ->
        [one] 1 tile left
       *[other] { $tiles } tiles left
    }
journey-about = From new moon to full
daily-about = One board a day
arcade-about = Outrun the clock
custom-about = Design or paste a board
arcade-best = Best { $score }
play = Play

## The lesson of the first launch

lesson-1 = Tap the two marked tiles. A matching pair clears if a line can join it with at most two turns.
lesson-2 = The line needs empty space. It can’t cross a tile, but it can go round the outside.
lesson-3 = Now clear the board. Every deal can be won, and quick matches build a combo.
lesson-done = Got it

## Journey

chapter-1 = New Moon
chapter-2 = Crescent Moon
chapter-3 = Half Moon
chapter-4 = Gibbous Moon
chapter-5 = Full Moon
chapter-number = Chapter { $chapter }
stars-of = { $stars } of { $most } stars
level-locked = Level { $level }, locked
level-play = Play level { $level }
level-continue = Continue level { $level }
level-best = Best score { $score }
level-new = New
goal-win = Clear the board
goal-clean = Take no help
goal-time = Finish within { $time }
# Shown before the first move. It must not read as a time limit.
goal-time-short = Speed star: { $time }
goal-met = Earned
goal-missed = Not earned

## One line for the thing that a level is the first to have

intro-lines = Join matching tiles with a line that turns at most twice.
intro-free-lines = Lines can turn as often as they like here, but can’t go round the outside.
intro-stones = Stones never leave, and no line can cross them.
intro-time-limit = The clock counts down. Clear the board before it runs out.
intro-shape-crescent = A crescent. Lines can cut across its hollow.
intro-shape-rabbit = The Jade Rabbit. Lines can slip between its ears.
intro-shape-lantern = A lantern. Its narrow ends are open on every side.
intro-shape-gate = A gate. Lines can pass through its arch.
intro-shift-left = After each match, tiles slide left to fill the gaps.
intro-shift-right = After each match, tiles slide right to fill the gaps.
intro-shift-up = After each match, tiles rise to fill the gaps.
intro-shift-down = After each match, tiles fall to fill the gaps.
intro-shift-apart-x = After each match, tiles part to the left and right.
intro-shift-apart-y = After each match, tiles part to the top and bottom.
intro-shift-together-x = After each match, tiles close in from the left and right.
intro-shift-together-y = After each match, tiles close in from the top and bottom.
intro-shift-left-right = The top half slides left, and the bottom half slides right.
intro-shift-right-left = The top half slides right, and the bottom half slides left.
intro-shift-up-down = The left half rises, and the right half falls.
intro-shift-down-up = The left half falls, and the right half rises.
intro-shift-outward = After each match, tiles spread to the four corners.
intro-shift-inward = After each match, tiles gather in the middle.

## Daily

daily-streak = Day streak
daily-best-streak = Best streak
daily-solved = Solved
daily-streak-of = { $days }-day streak
daily-waiting = Today’s board awaits
daily-note = Boards get harder from Monday to Sunday. Solve a missed day to mend your streak.
daily-play-today = Play today’s board
daily-play = Play { $date }
daily-day-solved = { $date }, solved
month-before = Previous month
month-after = Next month

## Custom

custom-design = Design
custom-paste = Paste a board
custom-board = Board
custom-limits = Limits
custom-cols = Columns
custom-rows = Rows
custom-kinds = Kinds
custom-stones = Stones
custom-shape = Shape
custom-link = Lines
custom-shift = After each match
custom-time = Time limit
board-summary = { $cols }×{ $rows } · { $tiles } tiles
custom-turned = turned to fit this screen
no-limit = No limit
step-down = { $name }: less
step-up = { $name }: more
shape-rectangle = Rectangle
shape-moon = Moon
shape-crescent = Crescent
shape-rabbit = Rabbit
shape-lantern = Lantern
shape-gate = Gate
link-two-corners = Two turns at most
shift-none = Tiles stay put
shifts-collapse = Dimmed directions would collapse this shape.
ration-hints = Hints
ration-shuffles = Shuffles
ration-undos = Undos
paste-label = Board text
paste-about = One line for each row: a letter for a tile, “.” for an empty cell and “#” for a stone. Cells copied from a spreadsheet work too.
paste-empty = Your board will appear here.
checked-pending = Looking for a win…
checked-winnable = This board can be won
checked-lost = This board can’t be won without a shuffle
checked-unknown = No win was found, but there may be one

## Records

records-title = Records
records-empty = Finish a game, and your best scores will appear here.
records-shared = Races and codes
records-played = Played
records-stages = Stages
records-won = Won
records-time = Time played
records-chart = Recent times
records-not-won = Not won
records-list = Games to list
records-recent = Recent
records-none-clean = No clean win yet. Clear a board without help.
records-none-assisted = No assisted win yet. Games with any help are listed here.
