### The board, the score and the list of moves. Part of the first download.

board-name = Reversi board
# A square, for screen readers: its coordinate first, then its state.
board-square =
    { $state ->
        [black] { $square }, black
        [white] { $square }, white
       *[empty] { $square }, empty
    }
# $name is the square's name so far, and $note one more thing about it.
board-square-with = { $name }, { $note }
board-legal = legal move
board-last = last move
board-taken = There is already a disc on { $square }.
board-no-flips = A disc on { $square } would flip nothing. A move must outflank.

board-score = Score
# Only the number is seen.
board-discs =
    { $count ->
        [1] <seen>1</seen> disc
       *[other] <seen>{ $count }</seen> discs
    }
board-change-opponent = Change opponent

board-moves = Moves
board-previous = Previous move
board-next = Next move
# Said after a move that the game began with.
board-given = given
# A disc stands for the name, which is only spoken.
board-skipped = <spoken>{ $name }</spoken> skipped
