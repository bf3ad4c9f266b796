### A game opened from a link. A $cause is a clause in lower case.

link-position-title = A shared position
link-position = A shared position.
link-start = The start of the game.
# $name is a colour.
link-move = Move { $number } of { $count }: { $name } played { $square }.
link-has-comment = with a comment
link-notes = Notes

## The players. Only screen readers get the words in <hidden>.

link-players = Players
link-rating = <hidden>rated </hidden>{ $rating }
link-discs =
    { $count ->
        [one] { $count }<hidden> disc</hidden>
       *[other] { $count }<hidden> discs</hidden>
    }

## What can be done with it

link-review = Review
link-analyse = Analyse
link-play-on = Play on
link-keep = Keep
link-kept = Kept
link-share = Share
link-kept-news = Kept under Games.
link-not-kept = The game could not be kept: { $cause }. The link still holds it.

## A damaged link

link-damaged = This link is damaged
link-no-game = it holds no game
link-damaged-advice = Long links are sometimes cut off in messages. Ask for it again if you can.
link-show-part =
    { $moves ->
        [0] Show its start
       *[other] Show it up to move { $moves }
    }
link-own-game = Go to your own game
