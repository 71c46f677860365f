## Review

review-open = Review
review-end-title = End the game and review it?
review-end-text = The review shows how to win, so any more play on this board is practice.
review-end-yes = End and review
review-find =
    { $count ->
        [1] Go to the mistake
       *[other] Go to the next mistake
    }
# These three buttons have room for two lines of about 12 letters.
review-retry = Try again from here
solution-show = Show solution
solution-leave = Back to my game
solution-title = Solution
solution-step = Move { $move } of { $moves }

verdict-analysing = Studying your game…
verdict-lost = Move { $move } lost the game
verdict-doubtful = No win found after move { $move }
verdict-recovered =
    { $count ->
        [one] { $count } slip, and you put it right
       *[other] { $count } slips, and you put them right
    }
verdict-flawless = Every move kept the win
verdict-hopeless = This board had no solution
verdict-unclear = No losing move was found

compare-label = The move shown on the board
compare-played = Move { $move }, as played
compare-winning = A winning move

timeline-label = Timeline
timeline-bars = Time per move
timeline-longest = Longest: { $seconds } s
step-deal = The starting board
step-move = Move { $move } of { $moves } · { $seconds } s
step-shuffle = Shuffle · { $move } of { $moves } · { $seconds } s
step-back = Undo · { $move } of { $moves } · { $seconds } s
step-redo = Redo · { $move } of { $moves } · { $seconds } s

replay-back = Previous move
replay-on = Next move
# Starts the replay, as on a video player.
replay-play = Play
replay-speed = Speed
replay-times = { $speed }×

## Share codes

share-open = Share
share-title = Share this board
share-run = Include my run
share-run-about = Your friend can race it, move for move
share-name = Your name (optional)
share-code = Share code
share-copy = Copy
share-copied = Copied
share-sent-tip = Now paste it into a message to a friend.
share-copy-failed = It could not be copied. The code is selected, so you can copy it yourself.
# Copied above the code. $run begins with one of the three below.
share-line =
    Mooncake Link · { $game }
    { $run } · { $score } pts
run-won = Cleared in { $time }
run-time-up = Out of time at { $time }
run-gave-up = Stopped at { $time }

code-open = Paste a code
code-about = Play a friend’s board, or race their run
code-tip = Paste the code, or the whole message that it came in.
code-board = A board for you
code-from = A board from { $name }
code-play = Play this board

## Races

race-title = Race
race-again = Race again
race-open = Race the computer
race-about = The same board, and the first to clear it wins
race-text = You both get the same deal, and the first to clear it wins. Pausing stops you both.
race-own = Race this run
race-board = Board
race-rival = Rival
race-start = Start the race
race-nobody = No rival
race-nobody-about = Play the board at your own pace

# The three computer rivals, slowest first. The Jade Rabbit lives on the moon.
rival-gentle = Tortoise
rival-steady = Magpie
rival-swift = Jade Rabbit
strength-gentle = Gentle
strength-steady = Steady
strength-swift = Swift
rival-friend = Your friend
rival-own-best = Your ghost
rival-label = Rival: { $name }

# How the player stands, in pairs. These four wrap in a column about 9 letters wide.
race-ahead = You lead by { $pairs }
race-behind = You trail by { $pairs }
race-level = Neck and neck
race-finished = Finished in { $time }
say-race-ahead = You are ahead.
say-race-behind = You are behind.
say-race-level = The race is level.

race-won = You won the race
race-lost = Your rival won the race
race-drawn = Nobody finished the race
race-you = You
race-unfinished = Unfinished

## Refusals of a share code

error-no-code-found = There is no share code in this text. Copy the whole message, and paste it again.
error-code-damaged = This code is damaged or cut short. Copy all of it again, or ask your friend to resend it.
error-code-from-newer-version = This code comes from a newer Mooncake Link. Update the game to play it.
error-code-too-long = This text is over the limit of { $maxKib } KiB. Paste the code alone.
error-run-too-long = A shared run can have at most { $limit } moves. Share the board without it.
error-name-too-long = A name can have at most { $limit } characters.
error-impossible-run = The run in this code breaks the rules, so it can’t be trusted.
