### The lessons. In each the player is Black.
###
### $square is the move tried. $discs, $squares and $corners list squares.

lessons-title = Lessons
lessons-intro = One idea and one position each. You have solved { $solved } of { $count }. New to the game? Read <guide>how to play</guide> first.
lessons-no-such-lesson = There is no lesson “{ $text }”.
lessons-numbered = { $number }. { $title }
lessons-glossary = Look up a word in the glossary
lessons-all = All lessons
lessons-next = Next lesson
lessons-to-puzzles = Try the puzzles
lessons-read-more = Read more in the guide

## Marks, as they are added to a square's name

lessons-mark-reply = a move for White
lessons-mark-stable = stable
lessons-mark-lost = White takes it
lessons-mark-won = yours next

## Corners

lessons-name-corners = Corners
lessons-summary-corners = Find the disc that can never be flipped.
lessons-idea-corners = A disc is flipped by trapping it from two sides, and a corner has no far side. Check the long diagonals before every move: that is where corners are missed.
lessons-prompt-corners = Play a disc that White can never flip.
lessons-corners-right = { $square } is a corner, so it is yours for the rest of the game.
lessons-corners-wrong =
    { $flips ->
        [one] { $square } flips { $flips } disc, but it is not safe for good. Can you reach a corner?
       *[other] { $square } flips { $flips } discs, but none is safe for good. Can you reach a corner?
    }

## X- and C-squares

lessons-name-x-and-c-squares = X- and C-squares
lessons-summary-x-and-c-squares = Keep away from an empty corner.
lessons-idea-x-and-c-squares = White can reach a corner only by flipping a disc of yours beside it. The X-squares touch a corner diagonally, and the C-squares touch it along the edge.
lessons-prompt-x-and-c-squares = Three of your four moves give White a corner. Find the safe one.
lessons-x-and-c-right = { $square } touches no corner, and White cannot take one.
lessons-x-square = { $square } is an X-square. White flips it to take the corner { $corner }.
lessons-c-square = { $square } is a C-square. White flips it to take the corner { $corner }.

## Stable discs

lessons-name-stable-discs = Stable discs
lessons-summary-stable-discs = Turn a corner into a whole edge.
lessons-idea-stable-discs = Discs that can never be flipped are called stable. They grow outwards from a corner, first along the edges, and they all count for you at the end.
lessons-prompt-stable-discs = You hold the corner a8. Build on it: make at least four more discs stable.
lessons-stable-right =
    { $count ->
        [one] { $square } adds { $count } stable disc, all joined to your corner.
       *[other] { $square } adds { $count } stable discs, all joined to your corner.
    }
lessons-stable-wrong =
    { $count ->
        [0] { $square } adds no stable disc. Look along the edges that start from a8.
        [one] { $square } adds { $count } stable disc. Look along the edges that start from a8.
       *[other] { $square } adds { $count } stable discs. Look along the edges that start from a8.
    }

## Quiet moves

lessons-name-mobility = Quiet moves
lessons-summary-mobility = Give your opponent as little as you can.
lessons-idea-mobility = Every disc of yours that touches an empty square is a target. A quiet move flips only inside discs, so it opens next to nothing for your opponent.
lessons-prompt-mobility = Find the quiet move: one that flips no disc next to an empty square.
lessons-quiet-right =
    { $replies ->
        [one] { $square } flips only { $discs }, on the inside. White has just { $replies } move.
       *[other] { $square } flips only { $discs }, on the inside. White has just { $replies } moves.
    }
lessons-quiet-wrong =
    { $replies ->
        [one] { $square } flips { $discs } on the outside, and leaves White { $replies } move.
       *[other] { $square } flips { $discs } on the outside, and leaves White { $replies } moves.
    }

## Fewer discs

lessons-name-fewer-discs = Fewer discs
lessons-summary-fewer-discs = Behind on the count, ahead in the game.
lessons-idea-fewer-discs = White moves by flipping your discs, so the fewer you offer, the fewer moves White has. Nobody may pass by choice: with only bad moves left, White must play one.
lessons-prompt-fewer-discs = You trail 4–22. Don’t catch up: leave White nothing but moves that give you a corner.
lessons-fewer-right =
    { $flips ->
        [one] { $square } flips { $flips } disc and leaves White only { $squares }. Either way, a corner is yours.
       *[other] { $square } flips { $flips } discs and leaves White only { $squares }. Either way, a corner is yours.
    }
lessons-fewer-wrong =
    { $flips ->
        [one]
            { $replies ->
                [one] { $square } flips { $flips } disc and leaves White { $replies } move, which is not a bad one.
               *[other] { $square } flips { $flips } disc and leaves White { $replies } moves, not all of them bad.
            }
       *[other]
            { $replies ->
                [one] { $square } flips { $flips } discs and leaves White { $replies } move, which is not a bad one.
               *[other] { $square } flips { $flips } discs and leaves White { $replies } moves, not all of them bad.
            }
    }

## Wedges

lessons-name-wedges = Wedges
lessons-summary-wedges = Slip into a gap on the edge.
lessons-idea-wedges = An edge disc can be flipped only along its edge. Put yours between two of White’s, and there is no room to outflank it, while it aims at the corners.
lessons-prompt-wedges = White has left a gap on an edge. Use it to make sure of a corner.
lessons-wedge-right = { $square } is a wedge. Whatever White does, you can take { $corners } next.
lessons-wedge-wrong = { $square } does not force a corner. Look for an empty square between two white discs on an edge.

## Counting

lessons-name-counting = Counting
lessons-summary-counting = The biggest flip is not always the best.
lessons-idea-counting = At the end, count instead of guessing. For each move, add the discs that you flip, then take away those that the reply flips back.
lessons-prompt-counting = Two squares are left, and only one wins. Count White’s reply too.

## Parity

lessons-name-parity = Parity
lessons-summary-parity = Have the last move in every region.
lessons-idea-parity = The last move in a region tends to keep what it flips. Play where the number of empty squares is odd, and let White open the even regions.
lessons-prompt-parity = The empty squares form three regions. Start in the right one, and win.
