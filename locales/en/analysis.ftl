### The analysis board and its editor.

analysis-title = Analysis
analysis-analyse = Analyse
analysis-cancel = Cancel
analysis-up-to = Analyse up to move { $count }

## Addresses. $cause is a message from formats.ftl, and $text is from the address.

analysis-address-no-game = This link holds no game
analysis-address-damaged = This link is damaged
analysis-address-bad-start = The start in its address, “{ $text }”, is not a position. It needs 64 cells of X, O or -, then a space and the side to move.
analysis-address-open-board = Open the analysis board
analysis-address-bad-at =
    { $count ->
        [0] The address asks for move “{ $text }”, but this position has no moves yet.
        [1] The address asks for move “{ $text }”, but the game has 1 move. It opens at its end.
       *[other] The address asks for move “{ $text }”, but the game has { $count } moves. It opens at its end.
    }
analysis-address-unknown = “{ $text }” in the address means nothing here, so the board shows your own game.

## The status

# For screen readers. $move is the sentence game-move.
analysis-last-move = Move { $number }: { $move }
analysis-to-move =
    { $color ->
        [black] Black to move
       *[white] White to move
    }
analysis-to-move-again =
    { $color ->
        [black] White has no move. Black to move
       *[white] Black has no move. White to move
    }
analysis-game-over =
    { $winner ->
        [black] Game over: Black wins
        [white] Game over: White wins
       *[none] Game over: a draw
    }
analysis-opening = { $name } opening

## The engine's card

analysis-engine = Engine
analysis-scores = Scores
analysis-scores-hidden = Scores are hidden
analysis-no-moves-left = No moves are left
analysis-no-scores = No scores
analysis-stopped = Stopped
analysis-loading = Loading the engine, { $percent }%
analysis-thinking = Thinking…
analysis-wins-by =
    { $color ->
        [black] Black wins by { $margin }
       *[white] White wins by { $margin }
    }
analysis-drawn = A draw
analysis-leads-by =
    { $color ->
        [black] Black leads by about { $margin }
       *[white] White leads by about { $margin }
    }
analysis-level = About level
analysis-basis-exact = Exact, with perfect play
analysis-basis-depth = Estimate, depth { $moves }
analysis-basis-selective = Estimate, to the end at { $percent }%
analysis-engine-failed = The engine failed: { $cause }.
analysis-stop = Stop
analysis-try-again = Try again
analysis-go-deeper = Go deeper
analysis-main-line = Main line
# For screen readers. $verdict is one of the four verdicts above.
analysis-conclusion = { $verdict }. Best move { $square }.

## Scores on the squares. All but the caption are added to a square's name.

analysis-exact-caption = exact
analysis-score-exact =
    { $rank ->
        [best] { $score } exact, best
       *[other] { $score } exact
    }
analysis-score-estimate =
    { $rank ->
        [best] about { $score }, best
       *[other] about { $score }
    }

## Asking the coach

analysis-why-not-here = Why not here?
analysis-coach = Coach
analysis-asking =
    { $color ->
        [black] Choose a move of Black’s to ask about it.
       *[white] Choose a move of White’s to ask about it.
    }
analysis-why-not-help = The coach compares any legal move with the best one. Nothing is played.
analysis-ask-last = Ask about the last move, { $square }
analysis-play = Play { $square }

## Overlays

analysis-overlays = Overlay
analysis-overlay-none = Plain
analysis-overlay-stable = Stable
analysis-overlay-frontier = Frontier
analysis-overlay-mobility = Mobility
analysis-key-totals = Black { $black }, White { $white }.
analysis-meaning-stable = Marked discs can never be flipped.
analysis-meaning-frontier = Ringed discs touch an empty square. Fewer is usually better.
analysis-meaning-mobility = Moves each side has now. Each square shows the replies it would leave.
analysis-disc-stable = stable
analysis-disc-frontier = frontier
# Printed under the number.
analysis-replies-caption =
    { $count ->
        [one] reply
       *[other] replies
    }
analysis-leaves-replies =
    { $count ->
        [one] leaves { $count } reply
       *[other] leaves { $count } replies
    }

## Moves and variations

analysis-variations = Moves and variations
analysis-variations-empty = Play moves for both sides. Step back and try another to start a variation.
# A move's name for screen readers. $name and $skipped are colours; $number is 0 in the engine's line.
analysis-move =
    { $number ->
        [0] { $name } { $square }
       *[other] { $number }. { $square }, { $name }
    }
# $move is one of these three names.
analysis-move-skips = { $move }, { $skipped } is skipped
analysis-move-variation = { $move }, variation
analysis-step-start = Start
analysis-step-previous = Previous move
analysis-step-next = Next move
analysis-step-end = End
analysis-step-game = Back to the game
analysis-step-remove = Remove this move
analysis-removed = Removed { $square } and the moves after it.
analysis-put-back = Put back

## Tools

analysis-set-up = Set up
analysis-paste = Paste
analysis-share = Share
analysis-turn-board = Turn board
analysis-play-from-here = Play from here
analysis-paste-title = Paste a game
analysis-paste-field = Game
analysis-paste-help = Moves such as f5d6c3, a board string, a link, GGF, PGN or SGF. Several games go to the import.

## The editor

analysis-editor-title = Set up a position
analysis-editor-help = Choose a square to change it.
analysis-editor-resumed = Your unfinished set-up was kept.
analysis-editor-painted =
    { $disc ->
        [black] { $square } is now black.
        [white] { $square } is now white.
       *[none] { $square } is now empty.
    }
analysis-editor-brush = Make a square
analysis-editor-cycle = Cycle
analysis-editor-empty = Empty
analysis-editor-side = To move
analysis-editor-usual-start = Usual start
analysis-editor-is-usual = The usual four discs.
analysis-editor-clear = Clear
analysis-editor-is-clear = The board is empty.
analysis-editor-problem = the problem
# In lower case, like the engine's own refusals.
analysis-editor-needs-engine = the engine is needed to check this, but { $cause }
