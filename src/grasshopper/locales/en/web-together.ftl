## Opening a table, and joining one

together-host-title = Play together
together-host-text = Open a table for family and friends. They join from their own phones, or you all share this device.
together-host = Open a table
together-your-name = Your name
together-name = Name
together-name-missing = Please type a name.
together-door-title = Join a game
together-type-code = Join with a code
together-code = The table’s code
together-code-where = Six letters. Ask whoever opened the table.
together-code-missing = Please type the code.
together-find = Find the table
together-invited = { $name } invites you to play!
together-join = Join
together-full = This table is full.
together-begun = This game has begun.
together-over = This game is over.
together-was-playing = Is one of these seats yours? Open the game on the device that you played on. If that is lost, { $name } can give you a new link.
together-watch = Watch the table
together-late-text = You can take over a bot’s seat, with its cards and points, if the others agree.
together-late-which = Which seat?
together-late-ask = Ask to play for { $name }
together-late-waiting = The others are being asked…
together-late-refused = The others would rather play on as they are.

## The lobby

together-lobby = Your table
together-invite-title = Invite the others
together-closed = So far, only this computer can reach the game. Invite the phones and tablets in your home.
together-shut-out = Phones cannot reach the game.
together-invite = Invite
together-open-title = Open the game to your home network?
together-open-text = Every device on the same Wi-Fi can then reach the game, until you stop it. Do this only on a network that you trust. If your computer asks about its firewall, allow the connection.
together-open = Yes, open it
together-unreachable = Other devices cannot reach this game. Start it with “--lan” to let them in.
together-scan = Scan this with a phone’s camera
together-or-type = Or open { $address } and join with this code:
together-qr = QR code of the invitation
together-link = Invitation link
together-copy = Copy
together-copied = The link is copied.
together-copy-by-hand = The link is selected. Now copy it.
together-share = Share
together-players = Players
together-players-and-host = Players, pause and more
together-add-bot = Add a bot
together-add-here = Add a player on this device
together-add-here-text = You pass the device around. Between turns, a curtain hides the cards.
together-add = Add
together-move-up = Move up: { $name }
together-moved = { $name } now has seat { $place }.
together-rules = Rules
together-youngest = Who is the youngest, and deals first?
together-by-lot = Draw lots
together-length =
    { $cards ->
        [one] { house-rounds } with one card
       *[other] { house-rounds } with up to { $cards } cards
    }
together-hints = Who may ask for hints?
together-hints-note = Everybody sees who has them.
together-clock = Time for each move
together-clock-none = No clock
together-clock-seconds = { $seconds } s
together-clock-note = When the time is up, a bot makes that one move.
together-clock-is =
    { $seconds ->
        [one] One second for each move
       *[other] { $seconds } seconds for each move
    }
together-start = Start the game
together-too-few = You need one more player, or a bot.
together-waiting = { $name } will start the game soon.
together-host-away = { $name } is away. After a minute and a half, another player here becomes the host and can start.

## A seat

together-mark-you = You
together-mark-this-device = This device
together-mark-host = Host
together-mark-youngest = Deals first
together-mark-away = Away
together-mark-program = A program plays this seat
together-mark-stand-in = A bot stands in
together-mark-hints = Has hints
together-mark-new-link =
    { $count ->
        [one] Got a new link
       *[other] Got { $count } new links
    }
together-options = Options: { $name }
together-level = How well does it play?
together-rename = Change the name
together-save = Save
together-make-host = Hand over the host’s role
together-remove = Remove from the table
together-remove-text = { $name } gives up the seat, and can join again with the invitation.
together-leave = Leave the game
together-leave-text = A bot plays on for { $name }. You can come back and take the seat again at any time.
together-stand-in = Let a bot stand in
together-no-program = I play here, not a program
together-take-back = Take my seat back
together-carry = Move to another device
together-seat-link-title = Private link: { $name }
together-seat-link-text = Scan this on the other device, or open the link there. The game goes on with the same seat and cards.
together-seat-link-secret = Keep it secret: whoever has this link can see the cards and play them.
together-seat-link = Private link
together-seat-qr = QR code of the private link
together-drop = Take the seat off this device
together-drop-text = Do this only once the seat is open on the other device. Without its link, only the host can let you back in.
together-reissue = New link for a lost phone
together-reissue-text = { $name } gets a new private link, and the old one stops working. Everybody at the table sees this.
together-reissue-yes = Make a new link
together-seat-lost-title = No seat here
together-lost-replaced = The host has made a new link for this seat, so this one no longer works. If the seat is yours, ask for the new link.
together-lost-removed = This seat is no longer at the table.
together-lost-unknown = This link opens no seat at this table. Perhaps a part of it is missing.
together-to-table = Go to the table

## During the game

together-pause = Pause the game
together-resume = Play on
together-paused = The game is paused. It waits as long as you like.
together-end = End after round { $round }
together-play-on = Play all the rounds after all
together-ending = This is the last round.
together-delete = Delete this game
together-delete-text = The game and its record are deleted for everybody. This cannot be undone.
together-delete-yes = Delete
together-seconds-left =
    { $seconds ->
        [one] One second left
       *[other] { $seconds } seconds left
    }
together-pass = { $name }, it’s your turn!
together-cards-of = Only { $name } may look.
together-undo-asks = The others are asked first.
together-undo-move = { $name } takes back: { $move }.
together-undo-yes = Ask the others
together-proposal-take-back = { $name } would like to take back a move ({ $move }).
together-proposal-take-over = { $name } would like to play instead of { $bot }.
together-undecided = Waiting for: { $names }
together-agree = Agree
together-disagree = No
together-show-cards = Show my cards
together-cards-hidden = All cards are hidden. Everybody may look.
together-rematch-ready = A rematch is waiting for you.
together-rematch-join = Join the rematch
together-offline = No connection. Your game is safe, and goes on by itself when the connection is back.
together-online = The connection is back.
together-gone-title = No such table
together-gone = There is no table with this code. Perhaps the code has a slip in it, or the game was deleted.
together-forget = Take it off my list

## News

together-news-joined = { $name } has joined.
together-news-left = { $name } has left the table.
together-news-away = { $name } is away.
together-news-here = { $name } is here again.
together-news-host = { $name } is now the host.
together-news-new-link = { $name } got a new link from the host. The old one no longer works.
together-news-stand-in = A bot plays for { $name }.
together-news-back = { $name } is playing again.
together-news-late = The time was up, so a bot moved for { $name }.
together-news-took-over = { $name } now plays instead of { $bot }.
together-news-taken-back = { $name } has taken the move back.
together-news-move-stands = The move by { $name } stands.
together-news-hints = { $name } may now ask for hints.
together-news-no-hints = { $name } now plays without hints.
together-news-resumed = The game goes on.
together-news-not-ending = All the rounds will be played after all.

## Reactions

together-react = Say something
together-says = { $name }: { $words }
together-reaction-hello = Hello!
together-reaction-well-played = Well played!
together-reaction-wow = Wow!
together-reaction-oops = Oops!
together-reaction-laugh = Ha ha!
together-reaction-thanks = Thanks!

## The TV

together-tv = Show the table on a TV
together-tv-text = A big screen shows the trick, the bids and the score sheet, and never a hand. The cards stay on the phones.
together-tv-type = Open this address in the TV’s browser:
together-tv-link = Link for the TV
together-tv-here = Open it in a new tab here
together-tv-title = Come and play Grasshopper!
together-free-seat = You?
