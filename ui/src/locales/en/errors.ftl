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
error-no-help-left = This game has no more of that help.
error-nothing-to-rewind-to = No earlier position is known to be winnable.
error-nothing-to-undo = There is nothing to undo.
error-nothing-to-redo = There is nothing to redo.
error-no-such-game = That game is no longer there.
error-stones-block = The stones leave no way to clear these cells.
error-too-many-stones = No way to clear these cells was found among so many stones.
