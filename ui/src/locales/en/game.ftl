## Status. These labels have room for about 8 letters.

stat-tiles = Tiles
# The pairs that can be linked now, and not the moves made.
stat-moves = Linkable
stat-moves-about = Pairs that can be linked now
stat-time = Time
stat-time-left = Time left
stat-score = Score
combo = Combo ×{ $count }

sign-pending = Checking
sign-winnable = Winnable
sign-lost = Can’t be won
sign-unknown = Can’t tell

## Controls. These labels have room for about 9 letters.

controls-label = Game controls
action-new-game = New game
action-hint = Hint
action-shuffle = Shuffle
action-undo = Undo
action-redo = Redo
action-restart = Restart
action-rewind = Rewind
action-sign = Live sign
action-pause = Pause

menu-title = Menu
restart-about = The same board, from its first move
sign-about = Shows if you can still win
help-price = −{ $price } pts
help-left = { $left } left

## Remarks above the board

thinking-deal = Dealing…
thinking-help = Thinking…
why-blocked = Something is in the way
why-corners = A line can turn only twice
why-no-line = No line joins these two
mistake-proved = This move lost the game. Try another.
mistake-unproved = No win was found after this move. Try another.
luck-missed = The nearest to { $difficulty } here: luck alone clears { $percent }% of games
reshuffled = No moves, so the board reshuffled: −{ $seconds } s
zoom-tip = Pinch or scroll to zoom

## Cards over the board

paused-title = Paused
paused-text = { $tiles } tiles are waiting for you.
resume = Resume
start-title = Ready?
start-text = The clock starts when the tiles turn over.
start-limit = You have { $time }.
start-per-match = Each match adds { $seconds } s.
start-reshuffle = No moves? A reshuffle costs { $seconds } s.
start-help = { $help }: { $terms }
start = Start

# $ways is one of the four `ways-` messages.
stuck-title = No moves left
stuck-text = { $ways }
lost-title = No win from here
lost-text = Every order of moves jams. { $ways }
unknown-title = Too tangled to tell
unknown-text = The search found neither a win nor proof that there is none, so you may play on. { $ways }
ways-shuffle-rewind = Shuffle what is left, or rewind to where you could still win.
ways-shuffle = Shuffle what is left.
ways-rewind = Rewind to where you could still win.
ways-none = No shuffle or rewind is left in this game.
give-up = End game

replace-title = Start a new game?
replace-text = This ends the game in progress: { $game }, with { $tiles } tiles left after { $time }.
replace-yes = New game
replace-no = Keep playing

## Results

ending-won = Board cleared!
ending-time-up = Time’s up
ending-gave-up = Game over
ending-practice = Cleared in practice
result-clean = Clean
result-assisted = Assisted
result-rank =
    { $rank ->
        [1] New best
       *[other] No. { $rank }
    }
score-carried = Earlier stages
score-matches = Matches
score-combos = Combos
score-clear = Clearing the board
score-speed = Speed
score-helps = Help
result-level = Level { $level } cleared!
result-journey = The moon is full!
result-stage = Stage { $stage } cleared!
result-run = Run over at stage { $stage }
next-game = Next game
next-level = Next level
next-stage = Next stage
next-run = New run
try-again = Try again
play-again = Play again
to-map = Map
to-calendar = Calendar
play-on = Play on
practice-note = Any more play on this board is practice.
practice-text = Practice sets no record.
