## The keyboard

shortcuts-title = Keyboard shortcuts
key-move = Move the cursor
key-select = Select a tile
key-find = Next tile of this kind
key-light = Light up this kind
key-zoom = Zoom a large board
key-deselect = Deselect, or close

## Read out by screen readers

board-label = Board, { $cols } columns by { $rows } rows
cell-empty = empty
cell-stone = stone
cell-face-down = face down

say-place = row { $row }, column { $col }
say-standing =
    { $tiles } tiles left, { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    } available.
say-linked = Matched { $name }.
say-dealt = New board.
say-shuffled = Shuffled.
say-travelled = The board has changed.
say-hint = Hint: { $name }, at { $first } and at { $second }.
say-lost = This board can’t be won. Shuffle or rewind.
say-unknown = No win was found. Play on, shuffle or rewind.
say-mistake = The cursor is on the move that was played here.
say-ended = { $ending } Score: { $score }.
