crash-title = Something went wrong
crash-text = The screen could not be drawn. Reloading it does not change your game.
crash-reload = Reload

## Notices about saved files

notice-restored =
    { $part ->
        [settings] The settings file
        [records] The records file
       *[game] A saved game
    } was damaged, so its last good copy is in use.
notice-set-aside =
    { $part ->
        [settings] The settings file
        [records] The records file
       *[game] A saved game
    } could not be read. It has been set aside, and a fresh one started.
notice-newer =
    { $part ->
        [settings] The settings file
        [records] The records file
       *[game] A saved game
    } comes from a newer version. It is left untouched, so changes to it are not saved.
notice-cannot-save = The game cannot save just now: the disk may be full or read-only. Play on, and it will catch up when it can.
notice-internal = { error-internal }

## Refusals, each as `error-` and its code. One with no message here is shown in the game's own English.

error-page = Something went wrong on this screen. The details are in the log file.
error-internal = Something went wrong inside the game. The details are in the log file.
error-bad-call = { error-page }
error-impossible-game = That game breaks the rules, so it can’t be opened.
error-not-a-shuffle = { error-impossible-game }
error-illegal-move = That game holds a move that the rules don’t allow.
error-cancelled = That was cancelled.
error-bad-setting = That setting is out of range.
error-unknown-name = “{ $name }” is not one of the choices: { $choices }.

error-no-help-left = This game has no more of that help.
error-nothing-to-rewind-to = No earlier position is known to be winnable.
error-nothing-to-undo = There is nothing to undo.
error-nothing-to-redo = There is nothing to redo.
error-no-such-game = That game is no longer there.
error-game-unreadable = That game’s file is missing, damaged or from a newer version.
error-game-not-over = Finish the game first.
error-no-run = There is no run to race on this board.
error-no-review = That review has been closed.
error-level-locked = Win the level before this one to unlock it.
error-no-such-level = That level is not in this version.
error-day-not-yet = That day hasn’t come yet.

## Boards that cannot be dealt

error-bad-size = A board has 1 to { $max } cells a side, and this one is { $cols }×{ $rows }.
error-too-large-to-play = The game takes up to { $limit } cells a side, and this board is { $cols }×{ $rows }.
error-too-many-kinds = This board has { $kinds } kinds of tile, and the limit is { $max }.
error-too-many-faces = This board has { $kinds } kinds of tile, and the limit is { $limit }.
error-nothing-to-play = This board has no tiles.
error-odd-cells = Tiles come in pairs, and this board has an odd number of cells ({ $cells }). Change the size or the stones by one.
error-no-kinds = A board needs at least one kind of tile.
error-more-kinds-than-pairs = Too many kinds ({ $kinds }): this board has room for { $pairs }.
error-shape-not-at-rest = Tiles that move this way would collapse the shape.
error-stones-block = The stones leave no way to clear these cells.
error-too-many-stones = No way to clear these cells was found among so many stones.
error-too-many-stones-asked = Too many stones: this board has room for { $limit }.
error-bad-time-limit = A time limit is from { $least } to { $most } seconds.

## Board text

error-text-too-long = The text is longer than the limit of { $maxKib } KiB.
error-no-rows = The board is empty. Write one line for each row.
error-ragged-row = The rows differ in length: { $found } on line { $line }, but { $expected } on line { $otherLine }.
error-bad-character = Line { $line }: “{ $found }” is not a letter, “.” or “#”. To name kinds another way, put commas between the cells of every row.
error-bad-field = Line { $line }: “{ $found }” is not a word, a number, “.” or “#”.
error-mixed-separators = Line { $line } separates its cells differently from the other rows.
error-blank-row = Line { $line } is blank but inside the board. Remove it, or write its empty cells as “.”.
error-headings = Line { $line } could be headings or a row of tiles. Remove any headings.
error-odd-kind = Tiles leave in pairs, but the kind at row { $row }, column { $col } has an odd number ({ $count }).
