### The course. The player is always Black. A tag marks a term of the glossary.
###
### A lesson has a name, a summary, a nudge that follows a wrong move, the steps that show its idea,
### and for each position what it asks and why the answer works.
### web/unit/screens/lesson-claims.txt checks what these say against the rules.

lessons-title = Lessons
lessons-intro = Each shows one idea, then gives you positions to try. You have solved { $solved } of { $count }. New to the game? Start with the <tutorial>two-minute tutorial</tutorial>.
lessons-no-such-lesson = There is no lesson “{ $text }”.
lessons-numbered = { $number }. { $title }
lessons-begun = { $solved } of { $count } positions
lessons-glossary = Look up a word in the glossary
lessons-all = All lessons
lessons-next = Next lesson
lessons-next-position = Next position
lessons-your-turn = Your turn
lessons-to-puzzles = Try the puzzles
lessons-read-more = Read more in the guide
lessons-complete = Lesson complete.
lessons-parts = Parts of this lesson
lessons-idea = The idea
lessons-position = Position { $number }
lessons-position-solved = Position { $number }, solved

lessons-chapter-corners = Corners

## Corners

lessons-name-corners = Corners
lessons-summary-corners = Take the squares that can never be flipped.
lessons-nudge-corners = Look at all four corners first: along both edges, and down the long diagonal.
lessons-show-corners-1 = You flip a disc by trapping it from two sides. A <corner>corner</corner> has no far side, so a disc there can never be flipped.
lessons-show-corners-2 = White has a disc on b7, next to the corner a8. Follow the diagonal inwards: three white discs, then yours on e4.
lessons-show-corners-3 = So you can take a8. Whatever happens now, that disc will count for you at the end.
lessons-show-corners-4 = A corner does not always wait. Play b8 instead, and it is White who takes it.
lessons-ask-corners-1 = Play a disc that White can never flip.
lessons-why-corners-1 = a8 traps a7 along the edge, and your whole column from a4 down is now safe for good.
lessons-ask-corners-2 = One corner is yours for the taking. Which?
lessons-why-corners-2 = h8 traps g7, f6 and e5 against your disc on d4. Corners are most often won along a diagonal.
lessons-ask-corners-3 = There is a corner here, but you will have to look a long way.
lessons-why-corners-3 = h1 reaches right across the board, to your disc on c6. Before every move, run your eye down both long diagonals.
lessons-ask-corners-4 = This time it is White who is about to take a corner. Stop it.
lessons-why-corners-4 = White was going to take h8, trapping g8 against f8. Now f8 is yours, and White has nothing on that edge to trap with.
lessons-ask-corners-5 = No corner is open yet. Make sure of one for your next move.
lessons-why-corners-5 = With a disc of yours on h3, White’s h2 is trapped. No reply can save it, and h1 is yours next.

## X- and C-squares

lessons-name-x-and-c-squares = X- and C-squares
lessons-summary-x-and-c-squares = Keep away from an empty corner.
lessons-nudge-x-and-c-squares = Before you play, ask whether White could then flip a disc of yours to reach a corner.
lessons-show-x-and-c-squares-1 = White can reach a corner only by flipping a disc of yours next to it. The four <x-square>X-squares</x-square>, on the diagonals, are the most dangerous.
lessons-show-x-and-c-squares-2 = Play the X-square g2, and White flips it at once to take h1.
lessons-show-x-and-c-squares-3 = The eight <c-square>C-squares</c-square> touch a corner along the edge. They are safe only if White cannot trap them there.
lessons-show-x-and-c-squares-4 = Here White can: b8 is flipped, and the corner a8 is gone.
lessons-show-x-and-c-squares-5 = Of your four moves, only f2 keeps clear of the corners. When in doubt, stay away and let White go there first.
lessons-ask-x-and-c-squares-1 = You have three moves, and two of them give White a corner.
lessons-why-x-and-c-squares-1 = d1 stays clear. The C-squares a2 and a7 would each have been flipped along the edge, for a corner.
lessons-ask-x-and-c-squares-2 = Only one of your four moves keeps away from the corners.
lessons-why-x-and-c-squares-2 = d1 risks nothing. Either g1 or h2 would have handed White h1, and b7 is an X-square.
lessons-ask-x-and-c-squares-3 = Watch what you flip, as well as where you play.
lessons-why-x-and-c-squares-3 = b5 leaves g7 white. Both f8 and h7 would have flipped it, and a disc of yours on that X-square gives White h8 however it got there.
lessons-ask-x-and-c-squares-4 = A C-square is not always bad. Look along the edge before you decide.
lessons-why-x-and-c-squares-4 = g8 flips f8, White’s only disc on that edge, so nothing is left to trap you with. The other C-square, b8, would have lost a8.
lessons-ask-x-and-c-squares-5 = One move here looks harmless, and loses a corner. Find the one that really is harmless.
lessons-why-x-and-c-squares-5 = b5 gives nothing away. The trap was e8: it joins your discs up to White’s f8, and White flips all four from a8.

## Stable discs

lessons-name-stable-discs = Stable discs
lessons-summary-stable-discs = Turn a corner into a whole edge.
lessons-nudge-stable-discs = Look for an unbroken run of your discs that starts from a corner.
lessons-show-stable-discs-1 = A <stable>stable</stable> disc is one that can never be flipped. So far you have just one, the corner a8.
lessons-show-stable-discs-2 = These four are not safe yet. A gap at a6 and a white disc on a7 cut them off from your corner.
lessons-show-stable-discs-3 = a6 joins them up. A disc that leans on a stable one along the edge is stable too, so now you have seven.
lessons-show-stable-discs-4 = Play elsewhere, and White gets into the gap first. Your corner stays alone.
lessons-ask-stable-discs-1 = You hold the corner h8. Build on it.
lessons-why-stable-discs-1 = h3 flips four discs down to your corner. All six on that edge are now yours for good.
lessons-ask-stable-discs-2 = You can take either of two corners. Which brings more with it?
lessons-why-stable-discs-2 = h8 turns the whole bottom row into stable discs. The other corner, a1, would have added just one disc on the edges.
lessons-ask-stable-discs-3 = Two corners again. Count what each would make safe.
lessons-why-stable-discs-3 = h1 comes with six stable discs along the top. On h8 your disc would have stood alone, beside the gap at g8.
lessons-ask-stable-discs-4 = A corner is on offer, but something else is more urgent.
lessons-why-stable-discs-4 = d1 flips b1 and c1, and joins them to your corner a1. White was ready to play there, and h1 is still open to you afterwards.
lessons-ask-stable-discs-5 = Some of your edge discs are in danger. Make them safe.
lessons-why-stable-discs-5 = f8 links your bottom row to h8. Had White got there first, four of those discs would have been trapped, with a8 to follow.

lessons-chapter-moves = The fight for moves

## Mobility

lessons-name-fewer-discs = Mobility
lessons-summary-fewer-discs = Fewer discs, more moves: leave White short of choices.
lessons-nudge-fewer-discs = Picture the board after your move, and count White’s replies.
lessons-show-fewer-discs-1 = You trail 4–22, and you are winning. Until the last few moves, what counts is <mobility>mobility</mobility>: how many moves each side can choose from.
lessons-show-fewer-discs-2 = White moves by flipping your discs, so give White few to flip. After e8, White has only b2 and g7.
lessons-show-fewer-discs-3 = Both are <x-square>X-squares</x-square>. White would love to pass, but nobody may pass by choice.
lessons-show-fewer-discs-4 = So White has to hand you a corner. This is how corners are won: by running your opponent out of good moves.
lessons-ask-fewer-discs-1 = Leave White as few moves as you can.
lessons-why-fewer-discs-1 = e7 flips a single disc, and White is down to c6 and e8. Every other move leaves at least five.
lessons-ask-fewer-discs-2 = White has one move at the moment. Keep the choice small.
lessons-why-fewer-discs-2 = After g5 White has three moves, and one of them is the X-square g7. The bigger flips all leave five or more.
lessons-ask-fewer-discs-3 = Find the move that gives White nothing new.
lessons-why-fewer-discs-3 = c1 flips only d2, and opens no square. White is left with four moves, and two of them, g2 and h2, touch a corner.
lessons-ask-fewer-discs-4 = White has two moves. Take away the good one.
lessons-why-fewer-discs-4 = c7 flips b6, which White needed in order to play b4. All that remains is the X-square g2.
lessons-ask-fewer-discs-5 = You trail 4–25. Don’t try to catch up.
lessons-why-fewer-discs-5 = e1 flips d1, and so takes both b1 and e1 from White. With all those discs, White has just c2 and a6 to play.

## Quiet moves

lessons-name-mobility = Quiet moves
lessons-summary-mobility = Flip on the inside, and open nothing.
lessons-nudge-mobility = Look for a move whose flipped discs touch no empty square.
lessons-show-mobility-1 = Your discs that touch an empty square are your <frontier>frontier</frontier>. Every move that White makes starts by flipping one of them.
lessons-show-mobility-2 = c3 is loud. It flips c4, out in the open, and White gains four new moves.
lessons-show-mobility-3 = e7 is a <quiet>quiet move</quiet>. It flips only d7, which is now surrounded on all sides.
lessons-show-mobility-4 = White gains nothing, and is down to four moves. Play quietly, and it is White who has to open up.
lessons-ask-mobility-1 = Find the move that flips no disc next to an empty square.
lessons-why-mobility-1 = d1 flips only e1, which is tucked in between other discs. White gets no new move.
lessons-ask-mobility-2 = The quiet move here works through the centre.
lessons-why-mobility-2 = f3 flips only e4, in the very middle. White gains no move, and even loses c6.
lessons-ask-mobility-3 = Look for a hole that you can slip into.
lessons-why-mobility-3 = e1 fills the hole on the top edge and flips only d1. White wanted that square too, and gets nothing new.
lessons-ask-mobility-4 = A quiet move may flip more than one disc.
lessons-why-mobility-4 = f7 flips e6 and d5, both deep inside. It is where the discs lie that matters, more than how many there are.
lessons-ask-mobility-5 = You have nine moves, and only one is quiet.
lessons-why-mobility-5 = f3 flips e4 and d5, and neither touches an empty square. White’s discs stay on the outside, for you to flip later.

## Walls

lessons-name-walls = Walls
lessons-summary-walls = Leave White’s wall standing, and build none of your own.
lessons-nudge-walls = Ask which side of the board your move would open for White.
lessons-show-walls-1 = White’s discs form a <wall>wall</wall> along the third row. With nothing of yours to flip there, White cannot play anywhere above it.
lessons-show-walls-2 = Break through with e2, and that changes. White has discs to flip again, and a handful of fresh moves.
lessons-show-walls-3 = c6 plays on the other side, and the wall stays up.
lessons-show-walls-4 = The moves beyond the wall are yours alone, so they will keep. Save them for when White has run out.
lessons-ask-walls-1 = White has a wall. Find a move that leaves it whole.
lessons-why-walls-1 = g6 flips along the sixth row and leaves the wall alone. White still has no move in the top three rows, where you have seven.
lessons-ask-walls-2 = Keep White shut out of half the board.
lessons-why-walls-2 = h6 stays on the right. The wall from d4 to d8 stands, and White has no move to the left of it.
lessons-ask-walls-3 = Most of your moves break the wall. Find a good one that does not.
lessons-why-walls-3 = d7 slips in behind the wall and flips only inside discs. The whole b-column is still closed to White.
lessons-ask-walls-4 = The top of the board is tempting. Does it have to be now?
lessons-why-walls-4 = c6 flips only d5, and the wall from c3 to h3 stands. Breaking it with e2 would have given White five new moves.
lessons-ask-walls-5 = Now take care not to build a wall yourself.
lessons-why-walls-5 = f3 flips e4 and d5, on the inside. With f8 you would have had a wall from f4 to f8, and only White could play beyond it.

## Access

lessons-name-access = Access
lessons-summary-access = Take White’s good move away, or open one for yourself.
lessons-nudge-access = Find White’s best square and your own. Which disc does each depend on?
lessons-show-access-1 = White would like to play h6, flipping only h5. That move depends on one white disc, h4, to trap against.
lessons-show-access-2 = Play elsewhere, and White gets this easy move. Then it is your turn again.
lessons-show-access-3 = h3 flips h4. Now White has no <access>access</access> to h6: it is no longer a legal move.
lessons-show-access-4 = White has to open up something else. Before each move, ask what White wants next, and whether you can prevent it.
lessons-ask-access-1 = One square is a quiet move for both sides. Get there first.
lessons-why-access-1 = c4 flips only d4. It was a <shared-square>shared square</shared-square>: you gain a quiet move, and White loses one.
lessons-ask-access-2 = White is ready to play quietly at f4. Prevent it.
lessons-why-access-2 = White’s f4 needed the disc on f6 to trap against. You have flipped it, so the move is gone.
lessons-ask-access-3 = White has a quiet move waiting. Find it, and take it away.
lessons-why-access-3 = White wanted f4, trapping e4 against d4. Your c3 flips d4, and no other move would have stopped it.
lessons-ask-access-4 = You would like to play g6, but cannot yet. Prepare it.
lessons-why-access-4 = f3 gives you a disc on g4, so now g6 would trap g5. White cannot play there, so it is a quiet move in hand.
lessons-ask-access-5 = Which hole does White want to fill? Close the way to it.
lessons-why-access-5 = White’s quiet move was c4, trapping d4 against e4. After f4 that disc is yours, and White has no way in.

## Tempo

lessons-name-tempo = Tempo
lessons-summary-tempo = Find one more waiting move than White has.
lessons-nudge-tempo = Look along the edges for a move that opens nothing, and hands the turn back.
lessons-show-tempo-1 = Both sides are running out of <safe-move>safe moves</safe-move>. White has only c1 and f1: the rest are next to a corner.
lessons-show-tempo-2 = f1 takes one of them, and by flipping e1 it removes the other. It opens nothing new.
lessons-show-tempo-3 = You have gained a <tempo>tempo</tempo>: the board has hardly changed, but now it is White’s turn, and every move touches a corner.
lessons-show-tempo-4 = White has to go first, here with the X-square g7. One spare move often decides a game.
lessons-ask-tempo-1 = Each side wants the same spare move on an edge. Take it.
lessons-why-tempo-1 = a6 was White’s only safe move. Now you have had it, and all six of White’s replies are next to a corner.
lessons-ask-tempo-2 = White has no safe move. Hand the turn back without providing one.
lessons-why-tempo-2 = f1 opens nothing, so White still has only squares next to the corners. Any move on the right would have opened new ones.
lessons-ask-tempo-3 = Find the waiting move that leaves White only bad ones.
lessons-why-tempo-3 = e8 flips e5, which White needed for the moves on the left. That leaves h2 and g7, both next to a corner.
lessons-ask-tempo-4 = The last spare move on an edge can be a C-square.
lessons-why-tempo-4 = b1 clears White off the top edge, so it cannot be trapped, and White’s f1 is gone. Only squares next to the bottom corners remain.
lessons-ask-tempo-5 = White has one safe move left. Deal with it, and open nothing.
lessons-why-tempo-5 = g8 flips f8, the disc that White needed for c8. White must now choose among b1, g1, g2 and b7, all next to a corner.

lessons-chapter-edges = Edges and diagonals

## Wedges

lessons-name-wedges = Wedges
lessons-summary-wedges = Slip into a gap on the edge.
lessons-nudge-wedges = Look for an empty square between two white discs on an edge.
lessons-show-wedges-1 = White has left a gap of one square on the bottom edge, at e8.
lessons-show-wedges-2 = This is a <wedge>wedge</wedge>. An edge disc can be flipped only along its edge, and White has no room left on either side of it.
lessons-show-wedges-3 = From there it traps b8, c8 and d8 against the corner a8, and White can do nothing about it.
lessons-show-wedges-4 = You take the corner, and the edge with it. So mind your own edges too: never leave a gap of one.
lessons-ask-wedges-1 = White has left a gap on an edge. Use it.
lessons-why-wedges-1 = e8 sits between d8 and f8, where it cannot be flipped. Whatever White does, a8 is yours next.
lessons-ask-wedges-2 = A wedge can come early in the game.
lessons-why-wedges-2 = h4 wedges between h3 and h5. It traps two discs against h1, and White cannot save that corner.
lessons-ask-wedges-3 = Find the wedge that aims at two corners.
lessons-why-wedges-3 = h6 has white discs running to a corner on both sides of it. You threaten h1 and h8, and White can defend neither.
lessons-ask-wedges-4 = There are two gaps on one edge. Which wins a corner?
lessons-why-wedges-4 = h6 traps h7 against the corner h8. The wedge at h4 would have aimed only at h2, which is no corner.
lessons-ask-wedges-5 = There is no gap of one yet. Make White create it.
lessons-why-wedges-5 = f1 threatens to take h1. If White flips it with e1, that leaves a gap at d1: you wedge there and win h1 after all.

## Unbalanced edges

lessons-name-unbalanced-edges = Unbalanced edges
lessons-summary-unbalanced-edges = Five in a row: offer one corner, and win the other.
lessons-nudge-unbalanced-edges = Find the row of five on an edge, and the gap at its end. Who would get into that gap?
lessons-show-unbalanced-edges-1 = Five discs on an edge, with a gap beside one corner, make an <unbalanced>unbalanced edge</unbalanced>. It looks solid, but it can be attacked.
lessons-show-unbalanced-edges-2 = Play the X-square next to the gap. Yes, this offers White the corner a8.
lessons-show-unbalanced-edges-3 = If White takes it, you <wedge>wedge</wedge> into the gap. Always check first that you will have this move.
lessons-show-unbalanced-edges-4 = Then h8 is yours, with seven discs of the edge. If White declines the corner instead, your X-square was a free move.
lessons-ask-unbalanced-edges-1 = White has just taken a corner that you offered. Collect your reward.
lessons-why-unbalanced-edges-1 = b1 wedges between the corner and White’s five discs. Next comes h1, which flips them all.
lessons-ask-unbalanced-edges-2 = White has an unbalanced edge. Attack it.
lessons-why-unbalanced-edges-2 = b2 offers a1. If White takes it, you wedge at b1 and win h1 with the top edge.
lessons-ask-unbalanced-edges-3 = You have only two discs, and that is enough. Find the weak edge.
lessons-why-unbalanced-edges-3 = g2 offers h1. If White takes it, you wedge at g1, and a1 follows. Playing g1 first would have lost h1 for nothing.
lessons-ask-unbalanced-edges-4 = You can play two X-squares. Only one attacks an edge.
lessons-why-unbalanced-edges-4 = b2 is the one beside the gap in White’s left edge. After a1 you wedge at a2, and a8 is yours.
lessons-ask-unbalanced-edges-5 = Now the unbalanced edge is yours, and White is offering you a corner. Think twice.
lessons-why-unbalanced-edges-5 = h2 declines, and opens nothing. After h8 White would wedge at g8, and then take a8 with your whole bottom row.

## Diagonals

lessons-name-diagonals = Diagonals
lessons-summary-diagonals = Own the long diagonal, and an X-square is safe.
lessons-nudge-diagonals = Go along the long diagonal disc by disc. What colour is each after your move?
lessons-show-diagonals-1 = To take a corner across an X-square, White needs a disc on the long diagonal. On this one White has just one, f6.
lessons-show-diagonals-2 = That is enough. If you play b2, White traps it against f6 and takes a1.
lessons-show-diagonals-3 = But g7 flips f6. Now you have <diagonal>control of the diagonal</diagonal>, and White cannot take h8.
lessons-show-diagonals-4 = To reach h8, White must flip a disc behind g7 and leave g7 black. None of these moves does, so your X-square was a free move.
lessons-ask-diagonals-1 = One X-square is safe here. Which?
lessons-why-diagonals-1 = g7 flips f6 and e5, so the whole diagonal is black and h8 is out of White’s reach. The other two, g2 and b7, each give up a corner.
lessons-ask-diagonals-2 = Take control of a long diagonal.
lessons-why-diagonals-2 = b7 flips c6 and d5, the last white discs on that diagonal. White cannot take a8, and no reply cuts the line.
lessons-ask-diagonals-3 = Now White holds a diagonal, with a disc on the X-square. Cut it.
lessons-why-diagonals-3 = c7 flips e5, in the middle of White’s diagonal. White cannot flip it back, so h8 is yours.
lessons-ask-diagonals-4 = Get a disc onto White’s diagonal, and make it stay there.
lessons-why-diagonals-4 = g6 flips e4, which gives you a line to h1. No reply takes that line away.
lessons-ask-diagonals-5 = Several moves cut the diagonal, but White can mend all except one.
lessons-why-diagonals-5 = e6 flips e5, and whatever White does you can take a1. After f7 or g5, White could flip your disc straight back.

lessons-chapter-endings = The ending

## Counting

lessons-name-counting = Counting
lessons-summary-counting = The biggest flip is not always the best.
lessons-nudge-counting = Play each move out in your head, with White’s reply.
lessons-show-counting-1 = Two squares are left, and you trail 29–33. Now discs are all that matters, so stop guessing and count.
lessons-show-counting-2 = g8 flips eight discs. With the new one, you have 29 + 8 + 1 = 38.
lessons-show-counting-3 = But count the reply too. White’s h8 takes seven back, and you lose 31–33.
lessons-show-counting-4 = Now the other move. h8 flips just one disc, but White cannot play g8, and is <skip>skipped</skip>.
lessons-show-counting-5 = So you get both squares, and win 40–24. Follow each move to the end before you choose.
lessons-ask-counting-1 = Two squares are left. Count both ways, and win.
lessons-why-counting-1 = a8 flips six discs and leaves White no move, so b7 is yours too. Starting with b7 flips ten, but loses by 8.
lessons-ask-counting-2 = One move flips five discs, and the other flips one. Which wins?
lessons-why-counting-2 = g7 flips one disc, and wins by 2. The five that h7 flips would not have lasted: White takes the edge back from h8.
lessons-ask-counting-3 = Three squares, and two ways to start. Win.
lessons-why-counting-3 = a8 leaves White to go first on the right edge, and wins by 6. Starting there yourself, with h4, lets White answer h3 and loses by 10.
lessons-ask-counting-4 = Four squares. Look for the line in which White has no choice.
lessons-why-counting-4 = After g1 White’s only move is g2, so b1 is yours and you win by 6. The bigger flip, b2, lets White in at b1 and loses by 4.
lessons-ask-counting-5 = You trail 22–38 with four squares left. There is one way to win.
lessons-why-counting-5 = a6 leaves White only b7, which gives you a8, and you win by 2. Both b7 and b8 lose by 12.

## Parity

lessons-name-parity = Parity
lessons-summary-parity = Have the last move in every region.
lessons-nudge-parity = Count the empty squares in each region. Where is the number odd?
lessons-show-parity-1 = Near the end, the empty squares fall into <region>regions</region>. Here are two: one square at the top, and four at the bottom.
lessons-show-parity-2 = The last move in a region tends to keep what it flips. So play where the number is odd: at g2 you are both first and last.
lessons-show-parity-3 = White has to start the even region, so you finish that one too, and win 33–31. This is <parity>parity</parity>.
lessons-show-parity-4 = Start in the even region instead, and White takes the lone square. You would lose by 14.
lessons-ask-parity-1 = There is a region of one square, and a region of two. Win.
lessons-why-parity-1 = b7 takes the lone square. White must then start the pair with b2, and the last move, a1, is yours.
lessons-ask-parity-2 = Three regions. Start in the right one.
lessons-why-parity-2 = h7 is the only odd region. Two pairs remain, and you can answer White in each.
lessons-ask-parity-3 = Which region should White be the one to open?
lessons-why-parity-3 = h2 takes the lone square, and leaves White to open the region of four at the top. Going in there first loses by 2.
lessons-ask-parity-4 = The odd region is not always a single square, and the way in matters too.
lessons-why-parity-4 = b2 starts the region of three, and if White takes one of the other two, you get the last. The other way in, a3, loses by 6.
lessons-ask-parity-5 = Nine squares are left. Sort them into regions before you move.
lessons-why-parity-5 = h3 is a region by itself, and the other two have four squares each. Taking it wins by 14, and every other start loses.

## Swindles

lessons-name-swindles = Swindles
lessons-summary-swindles = Get both moves in a region of two.
lessons-nudge-swindles = Look at the pair of squares by a corner. After you take one, could White really play the other?
lessons-show-swindles-1 = In a region of two squares, each side expects to get one. In a swindle, you get both.
lessons-show-swindles-2 = The usual course: you play b7, and White answers with a8. You would lose by 26.
lessons-show-swindles-3 = Try the other order. a8 flips only a7, and now b7 is not a legal move for White: it would trap nothing.
lessons-show-swindles-4 = White has to play elsewhere, and you come back for b7 when it suits you. You win 40–24.
lessons-ask-swindles-1 = Two squares are left at the top. Get them both, and win.
lessons-why-swindles-1 = After b2 the long diagonal is all black, so White cannot take a1. It waits for you. Taking a1 first lets White have b2.
lessons-ask-swindles-2 = Find the pair in which White will have no answer.
lessons-why-swindles-2 = h8 turns the right edge black, and leaves White nothing to trap from g7. Both squares are yours.
lessons-ask-swindles-3 = The order of two moves decides this game.
lessons-why-swindles-3 = After a1, White has no move at b2, and you can play it last of all. The other order gives White a1, and loses by 24.
lessons-ask-swindles-4 = You can take a corner at once. Is there something better?
lessons-why-swindles-4 = b7 first! White cannot reach a8, so you get that too. Taking a8 at once lets White in at b7, and loses by 14.
lessons-ask-swindles-5 = There are eight squares left, and one swindle among them.
lessons-why-swindles-5 = b1 turns the top edge black, so White has no way to a1, and you take it later. With a1 first, White would <wedge>wedge</wedge> at b1.

lessons-chapter-club = Ready for a club

## Sacrifices

lessons-name-sacrifices = Sacrifices
lessons-summary-sacrifices = Give up a corner to get something better.
lessons-nudge-sacrifices = Suppose that White does take a corner. What would you play next, and what would White have left?
lessons-show-sacrifices-1 = A corner is worth only what comes with it. White owns the bottom edge already, so a8 would add little.
lessons-show-sacrifices-2 = So b7 offers it. This is a <sacrifice>sacrifice</sacrifice>, and White accepts.
lessons-show-sacrifices-3 = You get b8, the last move in that area. White now has just one move on the whole board, b1.
lessons-show-sacrifices-4 = It hands you a1, and the top edge is yours. You gave a corner for a <tempo>tempo</tempo>, and will win by 18.
lessons-ask-sacrifices-1 = Give one corner to get a better one.
lessons-why-sacrifices-1 = g1 flips d4, which opens your diagonal to h8. White may have h1: in this <exchange>exchange</exchange> you get the right edge, with the bottom one to follow.
lessons-ask-sacrifices-2 = Offer a corner so that White runs out of moves.
lessons-why-sacrifices-2 = If White takes a1, you <wedge>wedge</wedge> at b1 and have had two moves there to White’s one. White is left with h2 and g7, both next to a corner.
lessons-ask-sacrifices-3 = Which corner can you best spare?
lessons-why-sacrifices-3 = h1 would bring White just one stable disc. You answer with g1, and then every move that White has is next to a bottom corner.
lessons-ask-sacrifices-4 = Find a region of three, and pay a corner for the last move in it.
lessons-why-sacrifices-4 = g2, h1, g1: you play first and last there. White is left with b1 and b8, and you go on to win by 12.
lessons-ask-sacrifices-5 = Here the corner is bait. Look at the left edge.
lessons-why-sacrifices-5 = If White takes a8, you have a5, between white discs at both ends of the edge. It cannot be flipped, and it wins you a1.

## The Stoner trap

lessons-name-stoner-trap = The Stoner trap
lessons-summary-stoner-trap = An attack on an edge that cannot be parried.
lessons-nudge-stoner-trap = Look for a white C-square. If White defends that edge, would the move also flip your X-square?
lessons-show-stoner-trap-1 = White’s edge ends on the C-square g8. If you could stay on c8, you would win h8. But White would just flip you from b8.
lessons-show-stoner-trap-2 = So first play the X-square at the far end. You <diagonal>control the diagonal</diagonal>, and White cannot take a8 yet.
lessons-show-stoner-trap-3 = White cuts the diagonal with b3. Now attack: c8 threatens h8.
lessons-show-stoner-trap-4 = Here is the trap. The defence, b8, also flips your X-square, and that gives you a8, with h8 to follow.
lessons-show-stoner-trap-5 = White does better to take a8 and let you have h8. Either way, you win the corner that you attacked.
lessons-ask-stoner-trap-1 = Your X-square is in place, and White is about to take h1. Spring the trap.
lessons-why-stoner-trap-1 = f1 threatens a1. If White defends with g1, that flips g2 as well, and h1 is yours.
lessons-ask-stoner-trap-2 = The trap is set on another edge. Attack.
lessons-why-stoner-trap-2 = a3 threatens a8. White’s only defence, a2, also flips b2 and gives you a1.
lessons-ask-stoner-trap-3 = White has just one disc on the weak edge. That is enough.
lessons-why-stoner-trap-3 = f8 threatens h8. White can flip your row from b8, but that turns b7 too, and you take a8.
lessons-ask-stoner-trap-4 = Now set the trap yourself.
lessons-why-stoner-trap-4 = g2 takes the diagonal, and h3 will attack h8 next. White’s defence at h2 would then flip g2, and lose h1.
lessons-ask-stoner-trap-5 = White has two edges that end on a C-square. Find the trap that works.
lessons-why-stoner-trap-5 = g7 takes the diagonal, and prepares f8 against a8. If White then defends with g8, it flips g7 and you have h8.

## First openings

lessons-name-openings = First openings
lessons-summary-openings = Start small and central, and know a few names.
lessons-nudge-openings = Stay near the centre, and flip few discs, from the inside.
lessons-show-openings-1 = Your four first moves are all the same move, turned or mirrored. Players write their openings from f5.
lessons-show-openings-2 = White has three replies: d6 is the Perpendicular opening, f6 the Diagonal and f4 the Parallel, which is the weakest.
lessons-show-openings-3 = After d6, a favourite is c3. It flips one disc, in the centre, and that is the pattern for the whole opening.
lessons-show-openings-4 = c5 and e3 are just as sound. Don’t learn long lines yet: keep your discs few and together, and let White surround them.
lessons-ask-openings-1 = White has chosen the Diagonal opening. Keep your discs together.
lessons-why-openings-1 = e6 flips only e5, and keeps your discs in one tight group. Nearly every line of the Diagonal starts this way.
lessons-ask-openings-2 = This is the Parallel opening. Take the centre back.
lessons-why-openings-2 = e3 flips just e4, in the centre, and leaves White’s f4 on the outside. You are already a little ahead.
lessons-ask-openings-3 = The game began f5, d6, c3, d3. Find the move that makes the Tiger.
lessons-why-openings-3 = c4 flips only d4, and joins c3 to your other discs. This is the Tiger, one of the best-known openings.
lessons-ask-openings-4 = You are on the way to the Rose opening. Find the quiet move.
lessons-why-openings-4 = e6 fills the hole between d6 and f6, and flips only e5, on the inside. White’s d7 would now make it the Rose.
lessons-ask-openings-5 = This is the Ganglion. Two moves are good here: find either.
lessons-why-openings-5 = c6 and f6 are about equally good. Each flips just one disc, in the centre, and leaves White’s g5 on the outside.
