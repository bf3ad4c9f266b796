### What puzzles and lessons have in common.

## An exercise

learn-solved = Solved
learn-wrong = Not quite
learn-you-are =
    { $color ->
        [black] You are Black
       *[white] You are White
    }
learn-start-again = Start again
learn-try-again = Try again
learn-see-next = See the next move
learn-show-answer = Show the answer
learn-not-now = Not now
learn-engine-failed = The engine could not answer: { $cause }. Please try that again.

## One move to find

learn-answer = Play { $square } to see why it works.
learn-right = { $square } is the move.
learn-better-exists = There is a stronger move than { $square }.
learn-mark-answer = the answer
learn-line-step = move { $step } of the line, for { $name }

## An idea, step by step

learn-watch = Step { $step } of { $count }
learn-continue = Continue
learn-previous = Back
learn-only-watching = Nothing to play yet: use the button below.
learn-mark-area = the squares in question
learn-mark-target = a square to watch
learn-mark-disc = a disc to watch
learn-mark-move = a move for White
learn-mark-best = a move for you

## The course of play. $name is a colour.

learn-your-move = Your move.
learn-keep-the-win = Your move. Keep the win.
learn-plays =
    { $flips ->
        [one] { $name } plays { $square }, flipping { $flips } disc.
       *[other] { $name } plays { $square }, flipping { $flips } discs.
    }
learn-skipped = { $name } has no move and is skipped.
learn-wins = { $name } wins { $most }–{ $least }.
learn-drawn = It is a draw, { $most }–{ $least }.

## Endgames. $name is the opponent's colour.

learn-keeps-win = { $square } keeps the win.
learn-gives-up-win =
    { $margin ->
        [0] { $square } only draws.
       *[other] { $square } loses by { $margin }.
    }
learn-proof-reply = { $name } answers { $square }, and the numbers show best play to the end.
learn-proof-skip = { $name } is skipped, and the numbers show best play to the end.
