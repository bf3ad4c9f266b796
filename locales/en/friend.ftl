### Playing a friend elsewhere, by link or in a live room. $name is the friend's, or "Friend".

## Inviting

friend-invite-title = Play a friend anywhere
friend-way = How to play
friend-live = Live
friend-by-link = By link
friend-live-about = You see each other’s moves at once. This site’s server keeps the moves and your names.
friend-by-link-about = Make a move, send the link, and your friend sends one back. The link holds the whole game, and nothing is uploaded.
friend-live-unreachable = A live game needs this site’s server, which cannot be reached.
friend-try-again = Try again
friend-name = Your name (optional)
friend-create = Create invitation
friend-not-created = The server did not answer. Try again, or play by link.
friend-paste-title = Has a friend sent you a link?
friend-paste = Paste it here
friend-paste-other = That is no link to a game with a friend. Other games go under Import.
friend-invitation-link = Invitation link
friend-share-title = A game of Reversi
friend-local = This address opens only on this computer.
friend-qr = The link as a QR code
friend-join = Join

## A game by link

friend-invites-by-link =
    { $color ->
        [black] { $name } invites you to play Black, by link.
       *[white] { $name } invites you to play White, by link.
    }
friend-sent-myself = I sent this link myself
friend-link-to-send = Link to send
friend-move-first = Make your move, then send this link.
# $move is the sentence game-move, or nothing.
friend-send-now = { $move } Now send this link to your friend.
friend-send-last = Send this last link, so your friend sees the end.
friend-await-link = { $move } Open your friend’s link when it comes.
friend-own-link = That was your own link. It is for your friend to open.
friend-old-link = That was an older link. This is the game as it stands.
friend-late-link = This game is already over, so that link changes nothing.
friend-not-here = This game is not in this browser
friend-not-here-why = Open the last link that you or your friend sent. It holds the whole game.
friend-unreadable = The copy of this game that is kept here cannot be read, and is left as it is. You can play on, but closing this tab may lose your moves.

## A link that cannot be taken

friend-link-cut = The link was cut short.
friend-link-changed = The link was changed on its way.
friend-link-illegal = The link holds no legal game.
friend-link-newer = The link was made by a newer version of Outflank. Reload this page to update it.
friend-damaged-known = Your game is as it was. Ask your friend to send the link again.
friend-damaged-unknown = Ask your friend to send the link again.
friend-open-game = Open your game
friend-conflict = This link does not fit
friend-differs = Its history differs from your game’s, from move { $number }.
friend-plays-yours = It plays move { $number } for you.
friend-resigns-you = It resigns for you.
friend-conflict-advice = Your game is as it was. Use the link’s moves instead only if you played them on another device, or have agreed on them with your friend.
friend-use-link = Use the link
friend-keep-mine = Keep my game

## A room, before its game

friend-connecting = Connecting…
friend-waiting-title = Waiting for your friend
friend-waiting-about = Send the link, or let them scan it. The first to join takes the seat.
friend-invites = { $name } invites you to play
friend-invited = You are invited to play
friend-host-away = Your friend has stepped away. No clock starts until you have both moved.
friend-you-play =
    { $color ->
        [black] You play Black
        [white] You play White
       *[random] Colours by lot
    }
friend-no-clock = No clock
friend-balanced-start = Balanced opening
friend-cancel = Withdraw invitation
friend-room-closed = This room is not open
friend-invite-anew = Invite a friend
friend-no-rooms = This site has no server for live games.

## A room's game. $kind is what is offered.

friend-joined = { $name } has joined, and the game begins.
friend-begun =
    { $color ->
        [black] The game has begun. You are Black.
       *[white] The game has begun. You are White.
    }
friend-rematch-begun =
    { $color ->
        [black] The rematch has begun. You are Black.
       *[white] The rematch has begun. You are White.
    }
friend-here = Here
friend-away = Away
friend-is-here = { $name } is here.
friend-is-away = { $name } is away.
friend-watching = You are watching.
friend-seat-elsewhere = You are watching. Your seat is in the browser where you began.
friend-take-back = Take back
friend-offer-draw = Offer draw
friend-link = Link
friend-watch-title = Let others watch
friend-watch-about = Anyone with this link can watch. It gives nobody your seat.
friend-you-offer =
    { $kind ->
        [draw] You have offered a draw.
        [take-back] You have asked to take back.
       *[rematch] You have offered a rematch.
    }
friend-offers =
    { $kind ->
        [draw] { $name } offers a draw.
        [take-back] { $name } asks to take back a move.
       *[rematch] { $name } offers a rematch.
    }
friend-declined =
    { $kind ->
        [draw] { $name } declined the draw.
        [take-back] { $name } declined the take-back.
       *[rematch] { $name } declined the rematch.
    }
friend-withdrawn = { $name } withdrew the offer.
friend-taken-back = A move was taken back.
friend-accept = Accept
friend-decline = Decline
friend-withdraw = Withdraw

## When a room is out of reach, or refuses

friend-reconnecting = No connection. Trying again…
friend-reconnecting-move = No connection. Your move goes once it is back.
friend-expired = This room has expired. The game is kept under Games.
friend-refused-bad-name = A name can have at most { $limit } characters.
friend-refused-bad-clock = The server does not offer that clock.
friend-refused-no-room = There is no such room. It may have expired, or the link may have been cut short.
friend-refused-seat-taken = Someone else joined first. You can watch.
friend-refused-cancelled = The invitation was withdrawn.
friend-refused-not-seated = You have no seat in this room, and can only watch.
friend-refused-not-your-turn = It was not your turn, so the move was not played.
friend-refused-illegal-move = That move is not legal, and was not played.
friend-refused-game-over = The game was already over.
friend-refused-stale = The game had changed, so that was not done.
friend-refused-not-now = That cannot be done now. Each offer can be made once in a position.
friend-refused-room-full = This room takes no more offers. Finish the game, and make a new invitation for the next.
friend-refused-too-large = The server takes no message of over { $limit } bytes.
friend-refused-too-fast = The server is getting too many requests from here. Wait a moment.
friend-refused-too-many-connections =
    { $scope ->
        [client] Your network has too many connections to this server. Close some tabs.
        [room] This room has as many watchers as it can take.
       *[server] The server is full just now.
    }
friend-refused-too-many-rooms =
    { $scope ->
        [client] Your network has made too many rooms. Try later, or play by link.
       *[server] The server has no space for another room. Try later, or play by link.
    }
friend-refused-unavailable = The server cannot store games just now. Nothing played is lost.
friend-other-refusal = The server refused that ({ $code }). Reloading the page may help.

## Finding games again

friend-due =
    { $count ->
        [one] Your turn in a game with a friend
       *[other] Your turn in { $count } games with friends
    }
friend-list-due = Your turn
friend-list-waiting = Waiting for friends
friend-list-with = With { $name }
friend-list-unnamed = With a friend
friend-list-unsent = Your link is still to be sent.
friend-list-no-moves = No moves yet.
friend-list-invitation = Invitation
friend-list-not-joined = Nobody has joined yet.

## Fair play

friend-no-review = No review until the game is over
friend-withheld = This comes from <game>your unfinished game with a friend</game>. The engine and the coach keep quiet until it is over.
friend-no-hint = This position is in your unfinished game with a friend, so there is no hint.
