### What the coach says. A tag marks a term of the glossary.
### In every sentence about a move, $us made it and $them is the other side.
### $played is the move under review, and $best the best one.

coach-black = Black
coach-white = White
coach-move-of = { $us }’s { $square }

## A move with no fault, or with none that has a name

coach-forced = { $played } was the only move.
coach-best = Nothing was better than { $played }.
coach-as-good = { $played } is as good as any, as far as the coach can see.
coach-good = { $played } is sound: it gives away { $discs ->
        [one] only a disc
       *[other] only { $discs } discs
    }.
coach-good-in-decided-game = { $played } gives away { $discs } discs, but the game is so one-sided that it hardly matters.
coach-no-cause = { $played } gives away about { $discs ->
        [one] a disc
       *[other] { $discs } discs
    }, but no single cause stands out.
coach-no-whole-cause = That is where the two lines part, though it is not the whole story.
coach-better = { $best } was better.
coach-better-line = { $best } was stronger, with { $line } to follow.
coach-apart-corners = In that line { $them } gets { $count ->
        [one] the <corner>corner</corner>
       *[other] the <corner>corners</corner>
    } { $corners }, which does not happen in the better one.
coach-apart-moves = It shows after { $line }: { $us } then has { $count ->
        [0] no <safe-move>safe move</safe-move>
        [one] one <safe-move>safe move</safe-move>
       *[other] { $count } <safe-move>safe moves</safe-move>
    }, against { $instead } in the better line.

## How a square is opened or closed. $us plays $key.

coach-opens-by-flip = { $us }’s { $key } flips { $discs }, and that gives { $them } <access>access</access> to { $square }.
coach-opens-by-disc = { $us }’s { $key } gives { $them } a disc to flip, and so <access>access</access> to { $square }.
coach-gains-by-flip = { $us }’s { $key } flips { $discs }, and that gives { $us } a disc to play { $square } from.
coach-gains-by-disc = { $us }’s { $key } is the disc that { $us } needs to play { $square } from.
coach-closes-by-reply = { $played } allows { $them }’s { $reply }, which flips { $discs } and so takes away { $us }’s <access>access</access> to { $square }.
coach-closes-by-flip = { $us }’s { $key } flips { $discs }, and that takes away { $loser }’s <access>access</access> to { $moves }.

## Where the two lines part

coach-spends-two = { $played } uses up two moves at once: it flips { $discs }, which { $us } needed in order to play { $best }.
coach-spends-two-better = With { $best } first, { $us } still gets to play { $played } later, and so has a <tempo>tempo</tempo> more.
coach-plays-it-now-better = { $best } had to be played while it was there.
coach-keeps-move-better = With { $best }, { $us } still gets to play { $square }.
coach-unanswered = After { $played }, { $them } can settle on the edge at { $reply }, where { $us } cannot flip it back along the edge.
coach-unanswered-better = After { $best }, { $us } could answer { $reply } with { $square }, and flip it.
coach-spare-reply = { $played } leaves { $them } a spare move at { $reply }, which hands the turn back without opening a new <safe-move>safe move</safe-move>.
coach-spare-reply-better = After { $best }, { $them } has no such move: every reply opens a safe one for { $us }, or risks a corner.
coach-left-opening = { $them } then has nothing better than { $reply }, which opens { $moves } for { $us }.
coach-left-risking = { $them } then has nothing better than { $reply }, beside the empty corner { $corner }.
coach-pair = { $played } is the wrong one of a pair: whichever of { $played } and { $best } { $us } takes, { $them } answers on the other, so what counts is how the board stands after both.
coach-pair-stable = With { $best } first, the exchange makes { $count ->
        [one] one of { $us }’s discs
       *[other] { $count } of { $us }’s discs
    } <stable>stable</stable> instead of { $instead }.
coach-pair-moves = With { $best } first, the exchange leaves { $us } more <mobility>mobility</mobility>: { $count } to choose from instead of { $instead }.
coach-opens-none-better = { $best } opens no new <safe-move>safe move</safe-move> for { $them }.

## The edge that decides a solved ending

coach-edge-top = the top edge
coach-edge-bottom = the bottom edge
coach-edge-left = the left edge
coach-edge-right = the right edge
coach-edge-swept = { $played } costs { $us } { $edge }: { $them }’s { $square } flips { $count } discs along it.
coach-edge-swept-from = { $played } costs { $us } { $edge }: with a disc on { $key } to flip towards, { $them } later plays { $square } and turns { $count } discs along it.
coach-edge-swept-from-wedge = { $played } costs { $us } { $edge }: { $them } <wedge>wedges</wedge> in at { $key }, and from there { $square } turns { $count } discs along it.
coach-edge-blocked = { $played } costs { $us } { $edge }: { $them } gets to { $key } first, the square that { $us } needed to flip it.
coach-edge-better = With { $best }, { $us } ends with { $count } discs on that edge instead of { $instead }.
coach-edge-taken-better = With { $best }, { $us } gets there first, and ends with { $count } discs on that edge instead of { $instead }.
coach-edge-held-better = With { $best }, it is { $us } who gets { $square }, and { $count } discs on that edge instead of { $instead }.
coach-edge-sweep-better = With { $best }, it is { $us } who plays { $square }, and flips { $count } discs along that edge.
coach-edge-sweep-from-better = With { $best }, { $us } holds { $key }, and from there { $square } flips { $count } discs along that edge.

## What a move did to a proved result

coach-verdict-lost-win = This lost a won game: { $best } wins by { $instead }, { $played } loses by { $now }.
coach-verdict-drew-win = This let a win slip to a draw: { $best } wins by { $instead }, { $played } draws.
coach-verdict-lost-draw = This lost a drawn game: { $best } draws, { $played } loses by { $now }.
coach-verdict-still-won = Still winning, by less: { $best } wins by { $instead }, { $played } wins by { $now }.
coach-verdict-already-lost = The game was already lost: { $best } loses by { $instead }, { $played } loses by { $now }.

## Causes at the corners. A sentence whose id ends in "better" follows its cause.

coach-corner-ignored = { $played } ignores the threat to the <corner>corner</corner> { $corner }, and { $them } can take it at once.
coach-corner-x-square = { $played } is an <x-square>X-square</x-square>: { $them } can flip it along the diagonal and take the <corner>corner</corner> { $corner } at once.
coach-corner-c-square = { $played } is a <c-square>C-square</c-square>: { $them } can flip it along the edge and take the <corner>corner</corner> { $corner } at once.
coach-corner-through = { $played } turns { $discs } to { $us }, which gives { $them } a line to the <corner>corner</corner> { $corner } at once.
coach-corner-at-once = { $played } completes a row that { $them } can flip ({ $discs }), and so lets { $them } take the <corner>corner</corner> { $corner } at once.
coach-corner-postponed = { $played } leaves the <corner>corner</corner> { $corner } open to { $them }, who takes it after { $line }.
coach-corner-cut = { $played } puts a disc next to the empty <corner>corner</corner> { $corner }. { $them }’s { $key } lines up a disc behind it, and after { $line }, { $them } flips it and takes the corner.
coach-corner-prepared = { $them } then takes the <corner>corner</corner> { $corner }, after { $line }.
coach-corner-forced = After { $line }, { $us } is short of good moves and has nothing better than { $key }, which opens the <corner>corner</corner> { $corner }.
coach-corner-no-safe-move = After { $line }, { $us } has no <safe-move>safe move</safe-move> left, and { $key } opens the <corner>corner</corner> { $corner }.
coach-corner-exchanged = { $us } gets { $own } in <exchange>exchange</exchange>, which does not make up for it.
coach-corner-grows = A corner can never be flipped, and makes the discs that join it <stable>stable</stable>.
coach-corner-falls = In the line that follows, { $them } gets { $corner }.
coach-gives-corner-better = With { $best }, { $them } does not get { $corner } in the line that follows.
coach-gives-corner-better-taken = With { $best }, { $us } takes it first.
coach-gives-corner-better-won = With { $best }, it is { $us } who gets { $corner }.
coach-gives-corner-better-declined = { $best } offers { $corner } too, but there { $them } gains nothing by taking it, and leaves it alone in the line that follows.
coach-early-corner-better = With { $best }, { $corner } goes to { $them } too, but not until { $count } moves later.
coach-misses-corner-now = { $played } passes up the <corner>corner</corner> { $corner }, and { $us } does not get it in the line that follows.
coach-misses-corner-flip = { $played } flips { $discs }, which { $us } needed to flip to take the <corner>corner</corner> { $corner }, and so the chance is gone.
coach-misses-corner-now-better = { $best } takes it while it is there: a corner can never be flipped, and it anchors two edges.
coach-misses-corner = { $played } misses a way to win the <corner>corner</corner> { $corner }.
coach-misses-corner-better = With { $best }, { $us } takes { $corner } after { $line }.
coach-misses-corner-forced-better = With { $best }, { $them } { $count ->
        [0] runs out of <safe-move>safe moves</safe-move>
       *[other] runs short of good moves
    } and has nothing better than { $key }, which opens { $corner } to { $us }.
coach-corner-can-wait = The corner { $corner } <waiting-corner>could have waited</waiting-corner>: { $them } could not take it away. Taking it now spends a move that { $us } could have kept for later, and lets { $them } play { $reply } first.
coach-corner-can-wait-better = { $best } comes first, and { $corner } is still there for { $us } after the reply.
coach-x-square = { $played } is an <x-square>X-square</x-square>, diagonally next to the empty corner { $corner }. With a disc anywhere behind it on that diagonal, { $them } can flip it and take the corner.
coach-x-square-open = { $played } is an <x-square>X-square</x-square>, and it opens the diagonal to the corner { $corner }. { $them } can now take that corner, and need not even hurry.
coach-c-square = { $played } is a <c-square>C-square</c-square>, on the edge next to the empty corner { $corner }. Once { $them } gets a disc behind it on that edge, { $them } can flip it and take the corner.
coach-risky-square-better = With { $best }, { $played } stays empty, so { $them } has no such way to { $corner }.
coach-risky-square-better-later = With { $best }, { $played } stays empty for now.

## Causes on the edges and diagonals

coach-allows-wedge = { $played } lets { $them } <wedge>wedge</wedge> in at { $square }, between { $us }’s edge discs. A wedge cannot be flipped along the edge, and it aims at the corner beyond.
coach-allows-wedge-better = With { $best }, { $them } gets no wedge.
coach-misses-wedge = { $played } misses a <wedge>wedge</wedge> between { $them }’s edge discs. A wedge cannot be flipped along the edge, and it aims at the corner beyond.
coach-misses-wedge-now-better = { $best } wedges in while the gap is there.
coach-misses-wedge-better = After { $best } and { $them }’s { $reply }, { $us } wedges in at { $square }.
coach-unbalanced-edge = { $played } leaves { $us } an <unbalanced>unbalanced edge</unbalanced>: five in a row, with a gap at { $gap }. { $them } can attack it by offering the corner beside the gap, then wedge in and win the other corner.
coach-unbalanced-edge-better = With { $best }, { $us } has no such weakness there.
coach-allows-edge-attack = { $played } lets { $them } attack { $us }’s <unbalanced>unbalanced edge</unbalanced> with { $square }. If { $us } takes the corner on offer, { $them } can <wedge>wedge</wedge> in at { $gap } and aim for the other one.
coach-allows-edge-attack-better = With { $best }, that attack does not come.
coach-misses-edge-attack = { $played } misses the chance to attack { $them }’s <unbalanced>unbalanced edge</unbalanced>, which has a gap at { $gap }.
coach-loses-edge-tempo = { $played } goes to the edge, and { $them } gets the last word there with { $square }. That loses a <tempo>tempo</tempo>: { $us } has to move again elsewhere, and open something new.
coach-loses-edge-tempo-better = With { $best }, that exchange does not happen now.
coach-gives-diagonal = { $played } lets { $them } take <diagonal>control of the diagonal</diagonal> with { $square }. With no disc on it, { $us } cannot reach the corner { $corner }, so that X-square is a spare move for { $them }.
coach-gives-diagonal-better = After { $best }, { $them } has no such move for now.
coach-misses-diagonal = { $played } misses <diagonal>control of the diagonal</diagonal> from { $corner }, which would have given { $us } an X-square as a spare move.
coach-misses-diagonal-better = { $best } prepares { $square }: every disc on the diagonal is then { $us }’s, so { $them } cannot take { $corner } along it.

## Causes at one square

coach-shared-square = { $played } leaves { $square } to { $them }. It was <shared-square>the square that both sides wanted</shared-square>, and whoever plays there first gains a good move and takes one from the other.
coach-shared-square-better = With { $best }, { $us } gets there first.
coach-gives-access-flip = { $played } turns { $discs } to { $us }, and that gives { $them } <access>access</access> to { $square }, where { $them } could not play before.
coach-gives-access-disc = The new disc on { $played } gives { $them } something to flip, and so <access>access</access> to { $square }, where { $them } could not play before.
coach-gives-access = { $played } gives { $them } <access>access</access> to { $square }.
coach-gives-access-better = After { $best }, { $them } cannot play { $square }.
coach-takes-it-better = With { $best }, { $us } plays there first.
coach-leaves-access = { $them } was ready to play { $square }, and { $played } does nothing to stop it.
coach-leaves-access-better = { $best } flips { $discs }, which takes away { $them }’s <access>access</access> to { $square }.
coach-poisoned-opens = { $played } is <poison>poisoned</poison>: it flips in more than one direction, and the flip of { $discs } is what lets { $them } play { $opens }.
coach-poisoned-closes = { $played } is <poison>poisoned</poison>: it also flips { $discs }, which { $us } needed to flip later, and so { $us } loses { $count ->
        [one] the move
       *[other] the moves
    } { $closes }.
coach-poisoned-both = { $played } is <poison>poisoned</poison>: it also flips { $discs }, which lets { $them } play { $opens } and takes away { $us }’s own { $closes }.
coach-poisoned-better = With { $best }, { $us } does not flip { $discs }.
coach-misses-closing-flip = { $played } leaves { $them } the safe { $count ->
        [one] move
       *[other] moves
    } { $closes }, which one flip would have taken away.
coach-misses-closing-flip-better = { $best } flips { $discs }, and so denies { $them } <access>access</access> to { $closes }.
coach-misses-opening-flip = { $played } misses a chance to gain <access>access</access> to { $opens }, where { $us } cannot play.
coach-misses-opening-flip-better = { $best } flips { $discs }, which gives { $us } a disc to play { $opens } from.
coach-misses-poison = { $played } leaves { $them } a good move at { $square }, which could have been spoiled.
coach-misses-poison-better = { $best } <poison>poisons</poison> it: { $square } would then also flip { $discs }, on the <frontier>frontier</frontier>, where { $us } looks for moves.
coach-cures-poison = { $them }’s { $square } was <poison>poisoned</poison>: it had to flip { $discs }, on the <frontier>frontier</frontier>. After { $played } it no longer does, so { $them } can play it freely.
coach-cures-poison-better = With { $best }, { $square } stays poisoned.
coach-free-reply = { $played } leaves { $them } a painless reply at { $square }.
coach-free-reply-better = { $best } <poison>poisons</poison> that reply: { $square } would then open { $moves } for { $us }.
coach-loses-access = { $played } costs { $us } a good move: after { $them }’s { $reply }, { $us } has no <access>access</access> to { $square }.
coach-misses-access = { $played } misses a way to gain a good move at { $square }, where { $us } cannot play yet.
coach-loses-access-better = With { $best }, { $us } can play { $square } next.
coach-poisons-own-move = { $played } <poison>poisons</poison> { $us }’s own next move: after { $them }’s { $reply }, { $square } would also flip { $discs }, on the <frontier>frontier</frontier>, where { $them } looks for moves.
coach-poisons-own-move-better = With { $best }, { $us } plays { $square } next without that flip.
coach-wrong-order-taken = { $us } wants both { $played } and { $best }, but this is the wrong order: { $them } takes { $best } first.
coach-wrong-order-closed = { $us } wants both { $played } and { $best }, but this is the wrong order: after { $played } and { $them }’s { $reply }, { $us } has no <access>access</access> to { $best }.
coach-wrong-order-poisoned = { $us } wants both { $played } and { $best }, but this is the wrong order: after { $played } and { $them }’s { $reply }, { $best } is <poison>poisoned</poison>, as it would also flip { $discs } on the <frontier>frontier</frontier>.
coach-wrong-order-better = With { $best } first, { $us } still has { $played } after { $them }’s { $reply }, and so gets both moves.

## Causes in the choice of moves

coach-breaks-wall = { $played } breaks through { $them }’s <wall>wall</wall> at { $discs }. { $them } had nothing to flip on that side, and now gains { $moves }.
coach-breaks-wall-better = With { $best } the wall stays up, so { $them } must find moves elsewhere.
coach-opens-moves = { $played } flips { $discs } on the <frontier>frontier</frontier>, and that hands { $them } { $count ->
        [one] a new <safe-move>safe move</safe-move>
       *[other] { $count } new <safe-move>safe moves</safe-move>
    }: { $moves }.
coach-opens-moves-better = After { $us }’s { $best } instead, { $them } has no access to { $moves }.
coach-closes-moves = { $played } flips { $discs }, which { $us } needed to flip later. That costs { $us } { $count ->
        [one] the <safe-move>safe move</safe-move>
       *[other] the <safe-move>safe moves</safe-move>
    } { $moves }.
coach-closes-moves-better = With { $best }, { $us } keeps { $moves } in hand.
coach-builds-wall = { $played } flips { $discs }, and so builds a <wall>wall</wall> of { $count } discs facing the empty squares. That leaves { $us } nothing to flip there, while { $them } can play against it move after move.
coach-builds-wall-better = With { $best }, { $us } builds no such wall.
coach-opens-frontier = { $played } flips { $count } discs on the <frontier>frontier</frontier>, next to empty squares: { $discs }. Each is now a disc for { $them } to flip, and no longer one for { $us }.
coach-opens-frontier-better = { $best } is <quiet>quieter</quiet>: it flips { $instead ->
        [0] none
       *[other] only { $instead }
    } there.
coach-many-replies = { $played } gives { $them } { $count } moves to choose from. With that much <mobility>mobility</mobility>, { $them } will not be forced into a bad one.
coach-many-replies-better = { $best } leaves { $instead ->
        [0] none
       *[other] only { $instead }
    }.
coach-safe-replies = { $played } leaves { $them } { $count } <safe-move>safe moves</safe-move>. The side that runs out of those first has to risk a corner.
coach-loses-tempo = { $played } loses a <tempo>tempo</tempo>: after { $line } it is { $us }’s turn again, with { $count ->
        [0] no <safe-move>safe move</safe-move> left
        [one] only one <safe-move>safe move</safe-move> left
       *[other] only { $count } <safe-move>safe moves</safe-move> left
    }. { $us } would rather pass, but must play.
coach-loses-tempo-better = With { $best }, { $us } still has { $instead ->
        [one] a safe move
       *[other] { $instead } safe moves
    } at that point.
coach-few-moves = { $played } cuts down { $us }’s own <mobility>mobility</mobility>: after { $line }, { $us } has { $count ->
        [one] one move
       *[other] { $count } moves
    } to choose from.
coach-many-moves-later = { $played } lets { $them } keep plenty of <mobility>mobility</mobility>: after { $line }, { $them } has { $count } moves.
coach-long-frontier = { $played } leaves { $us } exposed: after { $line }, { $us } has { $count } discs on the <frontier>frontier</frontier>, where { $them } looks for moves.
coach-count-later-better = With { $best } it would be { $instead } by then.
coach-toll-theirs = { $them } now has { $count ->
        [one] one <safe-move>safe move</safe-move>
       *[other] { $count } <safe-move>safe moves</safe-move>
    } instead of { $instead ->
        [0] none
       *[other] { $instead }
    }, and the side that runs out first has to risk a corner.
coach-toll-own = Before the reply, that leaves { $us } { $count ->
        [0] no <safe-move>safe move</safe-move>
        [one] one <safe-move>safe move</safe-move>
       *[other] { $count } <safe-move>safe moves</safe-move>
    } instead of { $instead }, and the side that runs out first has to risk a corner.
coach-harm-spare-move = Each spare move lets { $them } wait longer before risking a corner.
coach-harm-corner = { $corner } is a <corner>corner</corner>, and a disc there can never be flipped.
coach-harm-corner-swapped = { $corner } is a <corner>corner</corner>, which in the better line goes to { $us }.
coach-harm-swapped = That is a move gained for { $them } and one lost for { $us }, who in the better line gets { $square }.
coach-harm-used = { $them } goes on to play { $square }: each such spare move lets { $them } wait longer before risking a corner.
coach-harm-fewer-moves = The fewer moves { $us } has in hand, the sooner one of them must risk a corner.
coach-forced-risk = The best that is left is { $square }, beside the empty corner { $corner }.

## Causes in the ending

coach-wiped-out = { $played } lets { $them } flip every last disc, with { $line }.
coach-wiped-out-better = { $best } keeps { $us } in the game.
coach-allows-skip = { $played } runs { $us } out of moves: after { $line }, { $us } is <skip>skipped</skip> and { $them } plays again.
coach-allows-skip-better = With { $best }, { $us } keeps a move.
coach-misses-skip = { $played } misses a way to leave { $them } with no move.
coach-misses-skip-better = After { $line }, { $them } is <skip>skipped</skip> and { $us } plays twice in a row.
coach-forces-skip = { $played } leaves { $them } no move, which backfires: { $them } is <skip>skipped</skip>, and { $us } has nothing better than { $square }.
coach-forces-skip-better = { $best } makes { $them } move.
coach-loses-lone-square = { $played } leaves the lone square { $region } to { $them }. The last move in a <region>region</region> tends to keep its flips, since nothing is left beside it to turn them back.
coach-loses-even-region = { $played } starts a <region>region</region> with an even number of squares ({ $region }), so { $them } gets the last move there, at { $square }. That loses <parity>parity</parity>: the last move in a region tends to keep its flips.
coach-loses-region = { $played } gives { $them } the last move in the <region>region</region> { $region }, at { $square }. That loses <parity>parity</parity>: the last move in a region tends to keep its flips.
coach-shut-out = { $us } cannot get there first, having by then no <access>access</access> to { $square }.
coach-loses-region-better = With { $best }, the last move there is { $us }’s.
coach-spends-reserve = { $played } was in no hurry: { $them } had no way into that <closed-region>closed region</closed-region>, so the move would have kept. Using it now throws away a spare move, which { $us } will miss when moves run short.
coach-spends-reserve-better = With { $best } first, { $us } keeps { $played } in reserve as a <tempo>tempo</tempo>.
coach-gives-stable-discs = { $played } lets { $them } make { $count } more discs <stable>stable</stable>, with { $line }. They can never be flipped back.
coach-gives-stable-discs-better = { $best } allows { $instead ->
        [0] none
       *[other] only { $instead }
    } in that time.
coach-misses-stable-discs = { $played } misses a chance to make discs <stable>stable</stable>: it secures { $instead ->
        [0] none
       *[other] only { $instead }
    }.
coach-misses-stable-discs-better = { $best } makes { $count } safe for good.
coach-miscount = This one comes down to counting: with best play, { $played } ends { $discs } discs worse.
coach-miscount-squares = This one comes down to counting. With best play after { $played }, { $us } ends with { $own } discs to { $them }’s { $theirs }.
coach-miscount-better = After { $best } it is { $own } to { $theirs }.
coach-last-flip = In that line { $them }’s { $square } flips { $discs } for good, which { $us } keeps in the better one.

## What is good about a move, which is $square

coach-merit-only-move = { $square } is the only move.
coach-merit-wipes-out = { $square } flips all that { $them } has left, and wins at once.
coach-merit-takes-corner = { $square } takes a <corner>corner</corner>, which can never be flipped.
coach-merit-forces-skip = { $square } leaves { $them } no move, so { $them } is <skip>skipped</skip> and { $us } plays again.
coach-merit-wins-corner = { $square } wins the <corner>corner</corner> { $corner }: { $us } takes it after { $line }.
coach-merit-saves-corner = { $square } stops { $them } from taking the <corner>corner</corner> { $corner } for now.
coach-merit-wedges = { $square } <wedge>wedges</wedge> between { $them }’s edge discs, where it is hard to flip.
coach-merit-attacks-edge = { $square } offers a corner as a <sacrifice>sacrifice</sacrifice>, to attack { $them }’s <unbalanced>unbalanced edge</unbalanced>: if { $them } takes it, { $us } can wedge in at { $gap } and aim for the other one.
coach-merit-controls-diagonal = { $square } is an X-square, but it takes <diagonal>control of the diagonal</diagonal>: { $them } cannot reach { $corner } yet, so it is a spare move for { $us }.
coach-merit-lone-square = { $square } fills a lone square, leaving no reply next to it.
coach-merit-last-in-region = { $square } plays for <parity>parity</parity>: { $us } gets the last move among { $region }, as well as the first.
coach-merit-secures = { $square } makes { $count } discs <stable>stable</stable>.
coach-merit-only-safe-move = { $square } is the only move that keeps { $them } out of the corners.
coach-merit-no-safe-reply = { $square } leaves { $them } no <safe-move>safe move</safe-move>: every reply puts a corner at risk.
coach-merit-quiet = { $square } is a <quiet>quiet move</quiet>: it flips only inside discs, so it gives { $them } little to play for.
coach-merit-fewest-replies = { $square } leaves { $them } { $count ->
        [one] one move
       *[other] { $count } moves
    }, and no other move leaves fewer.
coach-merit-keeps-choices = { $square } gives the best balance of <mobility>mobility</mobility>: { $own } moves for { $us } against { $count } for { $them }.
coach-merit-no-new-replies = { $square } gains a <tempo>tempo</tempo>: it hands over the turn without opening any new move for { $them }.
coach-merit-gains-tempo = { $square } gains a <tempo>tempo</tempo>: it hands over the turn without opening a new safe move for { $them }.
coach-merit-nearly-quiet = { $square } flips just one disc on the <frontier>frontier</frontier>, so it opens little for { $them }.
coach-merit-few-safe-replies = { $square } leaves { $them } { $count ->
        [one] only one <safe-move>safe move</safe-move>
       *[other] only { $count } <safe-move>safe moves</safe-move>
    }.

## What a good move costs, and why that is bearable

coach-price-exchange = { $square } gives up the corner { $corner }, but as an <exchange>exchange</exchange>: { $us } gets { $own }.
coach-price-sacrifice-wedge = { $square } is a <sacrifice>sacrifice</sacrifice>: { $them } gets the corner { $corner }, but { $us } <wedge>wedges</wedge> in at { $own }.
coach-price-sacrifice-parity = { $square } is a <sacrifice>sacrifice</sacrifice>: { $them } gets the corner { $corner }, but { $us } gets the last move beside it, at { $own }.
coach-price-sacrifice = { $square } is a <sacrifice>sacrifice</sacrifice>: { $them } gets the corner { $corner }, but no other move costs less.
coach-price-sacrifice-later = { $square } is a slow <sacrifice>sacrifice</sacrifice>: { $them } cannot take { $corner } yet, and gets it later, but no other move costs less.
coach-price-falls-later = { $corner } does fall later, a <sacrifice>sacrifice</sacrifice> for the move gained.
coach-price-declined = { $square } offers the corner { $corner } as a <sacrifice>sacrifice</sacrifice>, but { $them } gains nothing by taking it now.
coach-price-loses-corners = Even so, { $them } gets { $count ->
        [one] the corner
       *[other] the corners
    } { $corners } in that line.
coach-price-guarded = { $square } is an <x-square>X-square</x-square>, but safe for now: { $us } <diagonal>controls the diagonal</diagonal>, so { $them } cannot reach { $corner }.
coach-price-own-corner = { $square } is next to the empty corner { $corner }, but it is { $us } who gets that corner in the line that follows.
coach-price-out-of-reach = { $square } is next to the empty corner { $corner }, but { $them } does not get that corner in the next few moves.
coach-price-corner-waits = The corner { $corner } <waiting-corner>can wait</waiting-corner>: { $us } takes it later.
coach-price-corner-could-wait = The corner { $corner } <waiting-corner>could have waited</waiting-corner>: in the better line { $us } still takes it, later.

## Hints

coach-hint-line = { $square } comes out best when you look ahead, with { $line } to follow.
coach-hint-counted = Counted to the end, { $square } is best.
coach-hint-wins = With best play it wins by { $discs }.
coach-hint-draws = With best play it draws.
coach-hint-loses = With best play it loses by { $discs }.
coach-hint-shared-square = { $square } takes <shared-square>the square that both sides want</shared-square>, before { $them } can.
coach-hint-denies-access = { $square } keeps { $them } out of { $target }, by denying <access>access</access> to it.
coach-hint-poisons = { $square } <poison>poisons</poison> { $them }’s move at { $target }, which would now also flip { $discs }.
coach-hint-keeps-move = { $square } keeps { $target } as a good next move for { $us }.
coach-hint-keeps-wall = { $square } leaves { $them }’s <wall>wall</wall> standing, so { $them } must find moves elsewhere.

## A step of a line

coach-step-corner = { $us } takes the <corner>corner</corner> { $square }.
coach-step-skip = { $them } has no move, and is <skip>skipped</skip>.
coach-step-wedge = { $us } <wedge>wedges</wedge> in at { $square }.
coach-step-opens-corner = { $square } opens the <corner>corner</corner> { $corner } to { $them }.
coach-step-last-in-region = { $us } gets the last move in that <region>region</region>.

## Marks on the board

coach-mark-played = the move played
coach-mark-best = the best move
coach-mark-step = move { $number } of the line, by { $us }
coach-mark-corner = the corner at stake
coach-mark-square = the square at stake
coach-mark-region = the region at stake
coach-mark-edge = the unbalanced edge
coach-mark-lost-edge = the edge at stake
coach-mark-diagonal = the diagonal
coach-mark-wall = the wall
coach-mark-flip = the flip that matters
coach-mark-stable = becomes stable
coach-mark-kept = kept only in the better line
coach-mark-frontier = on the frontier
coach-mark-move = then a move for { $us }
coach-mark-safe-move = then a safe move for { $us }
coach-mark-lost-move = a move that { $us } loses

## The whole game

coach-turning-point = The game turned at move { $number }, { $us }’s { $square }.
coach-no-turning-point = No single move decided the game: it slipped away from { $us } a little at a time.
coach-resigned-lost = { $us } resigned about { $discs } discs behind.
coach-resigned-level = { $us } resigned, but the game was still about level.
coach-resigned-ahead = { $us } resigned, but stood about { $discs } discs ahead.
coach-resigned-proved-lost = { $us } resigned a game that best play loses by { $discs }.
coach-resigned-proved-won = { $us } resigned, but best play wins by { $discs }.
coach-out-of-time-behind = { $us } ran out of time about { $discs } discs behind.
coach-out-of-time-level = { $us } ran out of time with the game still about level.
coach-out-of-time-ahead = { $us } ran out of time, but stood about { $discs } discs ahead.
coach-out-of-time-proved-lost = { $us } ran out of time in a game that best play loses by { $discs }.
coach-out-of-time-proved-won = { $us } ran out of time, but best play wins by { $discs }.
coach-agreed-level = A draw was agreed with the game about level.
coach-agreed-ahead = A draw was agreed, but { $us } stood about { $discs } discs ahead.
coach-agreed-proved = A draw was agreed, but best play wins for { $us } by { $discs }.
coach-unfinished-level = So far the game is about level.
coach-unfinished-ahead = So far { $us } is about { $discs } discs ahead.
coach-unfinished-proved = From here, best play wins for { $us } by { $discs }.
coach-finding-missed-move = { $square } was { $us }’s best move { $count } times from move { $first } to move { $last }, and was missed each time.
coach-finding-repeated = { $topic ->
        [corners] { $us } misjudged a <corner>corner</corner> { $count } times.
        [x-and-c-squares] { $us } opened the way to a <corner>corner</corner> { $count } times.
        [stable-discs] { $us } lost the fight for <stable>stable discs</stable> { $count } times.
        [mobility] { $us } opened good moves for { $them } { $count } times.
        [fewer-discs] { $us } gave up moves that were needed later { $count } times.
        [wedges] { $us } misjudged an edge { $count } times.
        [parity] { $us } lost the last move in a <region>region</region> { $count } times.
       *[counting] { $us } miscounted the ending { $count } times.
    }
coach-takeaway = { $topic ->
        [corners] Look at all four <corner>corners</corner> before each move: can you take one, and does it have to be now?
        [x-and-c-squares] Before you play, check what your flips open on the way to an empty <corner>corner</corner>, above all from the <x-square>X-squares</x-square>.
        [stable-discs] Count the discs that a move makes <stable>stable</stable>, for both sides: they are the ones that last.
        [mobility] Before each move, ask which squares it opens for the other side, and look for a <quiet>quiet move</quiet> that opens none.
        [fewer-discs] Keep moves in hand: flip few discs, and ask what you will play after the reply.
        [wedges] Take care on the edges: a gap invites a <wedge>wedge</wedge>, and five in a row an attack.
        [parity] Count the empty squares of each <region>region</region>, and play where you will also get the last move.
       *[counting] With a few squares left, count each move to the end before you choose.
    }
