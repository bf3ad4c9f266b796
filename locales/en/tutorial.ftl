### The tutorial. The player is Black, and $square is the move tried.

tutorial-leave = Leave the tutorial
tutorial-progress = Tutorial, part { $part } of { $count }
tutorial-play = Play a game
tutorial-first-lesson = Take the first lesson

tutorial-name-placing = Trap and flip
tutorial-ask-placing = Place a disc so that a white one is trapped between two of yours. The dots show where you can: choose any.
tutorial-placed = Your new disc on { $square } trapped { $discs }, which flips to black. Every move must flip at least one disc, and then it is the other side’s turn.

tutorial-name-directions = In every direction
tutorial-ask-directions = You can trap whole lines: across, up and down, or diagonally. Find the move that flips in three directions at once.
tutorial-directions-right = { $square } flips in { $count } directions. Every line that your new disc traps is flipped, but the flipped discs set off no more flips.
tutorial-directions-wrong =
    { $count ->
        [one] { $square } flips in one direction. Look for an empty square with white discs on several sides.
       *[other] { $square } flips in { $count } directions. Another square does better still.
    }

tutorial-name-skip = No move, no turn
tutorial-ask-skip = A player who cannot flip anything is skipped. Take the corner, and see what White can do.
tutorial-skip-right = After { $square }, none of your discs can be trapped.
tutorial-skip-wrong = After { $square }, White still has a move. Try the dot in the very corner.
tutorial-skip-done = That was two moves in a row. A skip is never a choice: if you have a move, you must play, even a bad one.

tutorial-name-lead = A lead means little
tutorial-lead-1 = Here is another game. You have one disc, and White has 23. Hopeless? Watch how it goes on.
tutorial-lead-2 = Discs change sides again and again. All those white ones gave you plenty to flip, and you have won two corners, which can never be flipped.
tutorial-lead-3 = And from the corners, the board turns black. Only the count at the end matters, so don’t be greedy early on.

tutorial-name-end = The end
tutorial-ask-end = The game ends when neither side can move, usually on a full board. Whoever has more discs wins. Play the last square.
tutorial-full = The board is full.
tutorial-closing = That is every rule there is, and you are ready to play.
