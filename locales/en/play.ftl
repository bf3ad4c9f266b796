### The play screen. Part of the first download.

play-heading = Play Reversi
play-opponent = Opponent
play-rules = Every move must outflank. Whoever has more discs at the end wins.
play-how-to = How to play
play-new-here = New to Reversi? Learn it on the board, in two minutes.
play-tutorial = Tutorial
play-no-tutorial = No tutorial, thanks

## The status

play-start =
    { $origin ->
        [balanced] The first { $given } moves were given, and the game is level.
        [position] Play on from this position.
       *[other] Trap discs between two of yours to flip them.
    }
# $start is the sentence play-start.
play-start-as =
    { $color ->
        [black] You are Black. { $start }
       *[white] You are White. { $start }
    }
# For screen readers. $flips lists squares.
play-flips = { $name } { $square } flips { $flips }.
play-earlier =
    { $at ->
        [0] The start
       *[other] Move { $at } of { $count }
    }
# $move is the sentence game-move, or nothing.
play-return = { $move } Choose any square to return to the game.
play-retracing = The finished game is kept. Another move from here starts a new one.
play-downloading = Downloading what the engine has learned. This happens once.
play-engine-failed = The engine failed
play-engine-cause = Your game is safe. The cause: { $cause }.
play-engine-restarted = The engine stopped and was restarted. Your game is intact.
play-try-again = Try again
play-hint-waiting = Looking for the best move…
play-hint-failed = No hint, because the engine failed: { $cause }.

play-coach-failed = The coach could not look at your move: { $cause }.
play-clock-not-loaded = The clock could not be downloaded. The game goes on without it until you reload.

## Tools

play-undo = Undo
play-redo = Redo
play-hint = Hint
play-turn-board = Turn board
play-share = Share
play-resign = Resign
play-resign-title = Resign this game?
play-resign-for = Resign for { $name }?
play-resign-warning = { $name } will win. Games of Reversi often turn in the last few moves.
play-keep-playing = Keep playing

## After the game

play-rematch = Rematch
play-review = Review game
play-run-of-wins = { $count } wins in a row against { $name }.
play-run-of-losses = { $name } has won the last { $count }.
play-try-level = Try { $name }
play-coach-offer = The coach can point out bad moves as you play.
play-with-coach = Try it

## Saving

play-changed-elsewhere = This game was changed in another tab.
play-forked = This game had changed in another tab. Both versions are kept under Games.
play-unreadable = Your saved game cannot be opened: { $cause }. It is kept aside under Games, and a new game has begun.
play-download = Download
