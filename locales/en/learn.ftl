### What puzzles and lessons have in common.

## Stored progress

learn-progress-newer =
    { $subject ->
        [puzzles] Your progress in the puzzles was saved by a newer version. It is left as it is, and what you solve now will not be saved.
       *[lessons] Your progress in the lessons was saved by a newer version. It is left as it is, and what you solve now will not be saved.
    }
learn-progress-damaged =
    { $subject ->
        [puzzles] Your progress in the puzzles is damaged and could not be read. It has been kept aside.
       *[lessons] Your progress in the lessons is damaged and could not be read. It has been kept aside.
    }
