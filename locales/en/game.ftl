game-color =
    { $color ->
        [black] Black
       *[white] White
    }
