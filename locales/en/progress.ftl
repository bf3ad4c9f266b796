### How the player is getting on.

## Stored progress. $subject is a ledger's key.

progress-newer =
    { $subject ->
        [puzzles] Your progress in the puzzles was saved by a newer version. It is left as it is, and what you solve now will not be saved.
        [lessons] Your progress in the lessons was saved by a newer version. It is left as it is, and what you solve now will not be saved.
       *[other] Some of your progress was saved by a newer version. It is left as it is, and what you add to it now will not be saved.
    }
progress-damaged =
    { $subject ->
        [puzzles] Your progress in the puzzles is damaged and could not be read. It has been kept aside.
        [lessons] Your progress in the lessons is damaged and could not be read. It has been kept aside.
       *[other] Some of your progress is damaged and could not be read. It has been kept aside, and the rest is still here.
    }
