### The endgame puzzles.

## The list

puzzles-title = Puzzles
puzzles-intro = Endgames in which just one move wins. You have solved { $solved } of { $count }.
puzzles-no-such-puzzle = There is no puzzle “{ $text }”.
puzzles-no-such-theme = There is no theme “{ $text }”, so puzzles of every theme are offered.
puzzles-start-here = Start here
puzzles-carry-on = Carry on
puzzles-next-detail =
    { $empties ->
        [one] Puzzle { $number }, with { $empties } empty square
       *[other] Puzzle { $number }, with { $empties } empty squares
    }
puzzles-daily = Puzzle of the day
puzzles-date = { DATETIME($time, weekday: "long") } { DATETIME($time, day: "numeric") } { DATETIME($time, month: "long") }
puzzles-themes = Themes
puzzles-all-themes = All themes
puzzles-size =
    { $empties ->
        [one] { $empties } empty square
       *[other] { $empties } empty squares
    }
puzzles-share-solved = { $solved } of { $count }
puzzles-tile =
    { $standing ->
        [tried] Puzzle { $number }, tried
        [solved] Puzzle { $number }, solved
        [unaided] Puzzle { $number }, solved at the first try
       *[new] Puzzle { $number }
    }

## One puzzle

puzzles-puzzle = Puzzle { $number }
puzzles-prompt = Only one move wins. Find it, then play the win out to the end.
puzzles-all = All puzzles
puzzles-next = Next puzzle
puzzles-about =
    { $empties ->
        [one] It starts with { $empties } empty square, and the computer defends perfectly.
       *[other] It starts with { $empties } empty squares, and the computer defends perfectly.
    }
puzzles-solved-before = You have solved this one before.

## Themes. The link in an idea leads to that theme's puzzles.

puzzles-theme-corner = Corner
puzzles-idea-corner = <theme>Corner</theme>. A corner, taken at the right moment.
puzzles-theme-sacrifice = Sacrifice
puzzles-idea-sacrifice = <theme>Sacrifice</theme>. The winning move offers the opponent a corner.
puzzles-theme-patience = Patience
puzzles-idea-patience = <theme>Patience</theme>. A corner was there to take, but it had to wait.
puzzles-theme-parity = Parity
puzzles-idea-parity = <theme>Parity</theme>. Start the odd region, and you get its last move too.
puzzles-theme-skip = Skip
puzzles-idea-skip = <theme>Skip</theme>. The opponent runs out of moves, and you play twice.
puzzles-theme-wedge = Wedge
puzzles-idea-wedge = <theme>Wedge</theme>. A disc slips in between two enemy discs on an edge.
puzzles-theme-quiet = Fewest flips
puzzles-idea-quiet = <theme>Fewest flips</theme>. The move that flips least is the one that wins.
puzzles-theme-counting = Counting
puzzles-idea-counting = <theme>Counting</theme>. No trick here, just a careful count.
