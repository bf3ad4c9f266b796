### The day's practice.

practice-title = Practice
practice-preparing = Looking through your latest games…
practice-place = Practice: { $place } of { $count }
practice-back = Back to Learn
practice-next = Next
practice-finish = Finish
practice-skip = Not today

## One of the player's own mistakes

practice-prompt = You had this position in one of your games. Find a better move than you did then.
practice-prompt-turned = This position is from one of your games, turned or mirrored. Find a good move.
practice-same-move = That is the move you played in the game.
practice-origin = This was move { $number } of your game on { $date }. You played { $square }.
practice-origin-turned = This was move { $number } of your game on { $date }. Seen this way round, you played { $square }.
practice-see-game = See it in the game

## Dismissing

practice-dismiss = Don’t show again
practice-dismissed = The last exercise will not come back.
practice-undo = Undo
practice-dismissed-list = Dismissed exercises ({ $count })
practice-name-mistake = Move { $number } of your game on { $date }
practice-name-puzzle = Puzzle { $number }
practice-restore = Bring back
practice-restore-named = Bring back: { $name }
practice-restored = That exercise is back in your practice.

## The ending

practice-done = That’s today’s practice
practice-found-all =
    { $count ->
        [one] You found it at the first try.
       *[other] You found all { $count } at the first try.
    }
practice-found =
    { $found ->
        [0] Those were hard ones, and hard ones teach the most.
       *[other] You found { $found } of { $count } at the first try.
    }
practice-missed-return = The positions from your games that took longer will come round again.
practice-streak = That makes a streak of { $count } days.
practice-how = Finish a game against the computer or a friend elsewhere, and its most useful mistakes will be here from the next day.
practice-play = Play a game
practice-progress = See your progress
