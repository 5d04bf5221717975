## A club and its members

club-title = Club
club-about = A club is your family or your circle of friends, with one history on every phone and games that can take a week. Nobody needs an account or a password.
club-keep = Keep this company
club-keep-about = One history for all of you, on every phone
club-founded-here = Somebody at this table has founded this club. Join it!
club-found = Start a club
club-found-another = Start another club
club-name = The club’s name
club-name-example = Sundays at Grandma’s
club-name-missing = Please give the club a name.
club-code-too = A club’s code or link works here too.
club-invited = You are invited to this club. Who are you?
club-i-am = I am { $name }
club-join = Join the club
club-already-member = A member already? On your other device, tap your name under Members, or ask the organiser for a new link.
club-tab-play = Play
club-tab-history = History
club-tab-members = Members
club-last-copy = This is the club as you last saw it.
club-invite = Invite somebody
club-invite-about = Whoever has this link or code can join.
club-invite-link = The invitation’s link
club-private-link = The private link
club-qr = The link as a QR code
club-or-type = Or open { $address }, choose “Join with a code”, and type:
club-organiser = Organiser
club-here = On this device
club-no-device = No device yet
club-add-here = Add somebody on this device
club-add-here-about = For a child, or anybody without a phone. You will pass this device to them when it is their turn.
club-export = Download everything
club-rename = Rename the club
club-renew = Renew the invitation
club-renew-about = The old link and code stop working. Everybody who has joined stays.
club-delete = Delete the club
club-delete-about = { $name } and its whole history will be gone, for everybody and for good. You can download everything first.
club-device = Add another device
club-device-about = Whoever opens this is { $name } in the club. It works once, within { $minutes } min.
club-link = Replace a lost link
club-link-warning = { $name } gets a new link with all games and seats. Every device that they have now is shut out.
club-link-about = Give this to { $name } and nobody else. Whoever has it can see their cards and play for them.
club-promote = Make an organiser
club-demote = No longer an organiser
club-merge = Merge with another member
club-merge-with = { $name } is the same person as
club-merge-about = The games of { $name } will count for { $other }. This cannot be undone.
club-drop = Take off this device
club-drop-warning = { $name } stays in the club. Without another device, only a new link or a recovery link leads back in.
club-remove = Remove from the club
club-remove-warning = { $name } loses the club, and their seat at each of its tables, at once.
club-shut = This device can no longer open it
club-lost-replaced = This device’s link has been replaced, or its member removed. The organiser can give you a new link.
club-lost-deleted = This club is no longer on the server.
club-lost-unknown = This device does not belong to the club. Ask for the invitation, or for a new link if you are a member.
club-forget = Forget this club
club-recovery = Recovery link
club-recovery-about = If every device forgets { $club }, this link lets { $name } back in as its organiser. Keep it somewhere else, and show it to nobody.
club-recovery-type = These letters work under “Join with a code”, even if the server’s address changes:
club-recovery-kept = I have it in a safe place
club-recovery-later = Later
club-recovery-due = Save or print it, so that you can always get back in.
club-recovery-make = Make a recovery link
club-recovery-replaces = An earlier one cannot be shown again. It works until you make a new one.
club-recovery-first = { $name } is an organiser, and could be locked out for good. First put a recovery link in a safe place.
club-recovery-helps = A recovery link goes on working. If you cannot find yours, make one first.
club-recovery-have = If you organise it, type or paste your recovery link as the code.
club-remove-renews = The invitation is renewed, so its old link and code stop working. Their games are kept, and you can let them back in.
club-removed = Former members
club-let-back = Let back in
club-let-back-about = { $name } is a member again, with all their games, and gets a new link.
club-load = Load a club’s file
club-load-about = Who are you? You will be the organiser, and the others pick their names when you invite them.
club-load-other = This is not a whole file from a club’s “Download everything”.
club-uncredited = This game does not count for { $names }, since a bot made most of the choices there.

## Playing

club-due = Your clubs and turns
club-tables = On the table
club-no-tables = No game is going on.
club-new-game = New game
club-who-plays = Who plays?
club-bots = Bots
club-two-to-seven = A game needs two to seven players, and at least one member.

## The history

club-standings = Standings
club-no-games = Games at the club’s tables count by themselves.
club-no-daily = Everybody’s results will stand here.
club-earlier-games = Earlier games
club-figures = Average: { $average }. Exact bids: { $exact } of { $rounds }.
club-figures-grasshoppers = Grasshoppers: { $grasshoppers }.
club-duel-against = Against
club-duel-won = Ahead
club-duel-drawn = Level
club-duel-lost = Behind
club-corrected = corrected
club-corrected-by = Corrected by { $name }. The totals before: { $totals }.
club-remove-game = Take out of the history
club-remove-game-about = This game will count for nobody until it is put back. Everybody sees that you took it out.
club-taken-out-by = taken out by { $name }
club-former-member = a former member
club-mark-hints = with hints
club-mark-substitute = with a stand-in
club-bot-seat = { $name } (bot)
club-for-nobody = A bot or a guest played in these seats, so they count for nobody: { $names }.
club-put-back = Put it back
club-taken-out-games = Taken out
club-add-to = Add to { $club }
club-add-games = Add games
club-add-games-about = Games from the score pad, from other tables and from files count once, however often they are added. A new name becomes a member.
club-add-files = Choose sheets or records
club-add-all = Add them all
club-file-too-large = { $name } is larger than 1 MB, which is too much for a score sheet.
club-game-counts = This game counts there.
club-game-looks-like = The club has a game that looks like this one. Say whether they are the same.
club-game-differs = This game was also changed on another device. Choose which copy is right.
club-game-taken-out = This game was taken out of the club, and does not count there.
club-game-waits = It waits on this device until the server is in reach.
club-waiting-count = not added yet: { $count }
club-withdraw = Take off this list

## Slow games

slow-pace = Pace
slow-pace-live = At one sitting
slow-pace-slow = Over several days
slow-about = Everybody moves when they have a moment, and the start page shows where it is your turn. Short games are best.
slow-length =
    { house-rounds }, about { $days ->
        [one] 1 day
       *[other] { $days } days
    } if a move takes { $hours } hours
slow-since = Since you were last here
slow-earlier-rounds = The earlier rounds are on the score sheet.
slow-next = Your turn in another game
slow-nothing-due = Nothing to do for now. Come back later.
slow-waited = Waiting for { $name }: { $time } so far.

## Notifications

push-switch = Tell me when it is my turn
push-failed = This browser could not sign up for notifications. Please try again later.
push-not-http = Notifications of your turn need an https address, and this server has a plain http one.
push-not-iphone = An iPhone or iPad tells you of your turn only from the Home Screen: choose Share, then Add to Home Screen, and add that app as another device.
push-not-browser = This browser cannot notify you of your turn.
push-not-server = This server sends no notifications of your turn. Its owner can install them.
push-not-denied = To hear of your turn, allow notifications for this site in the browser’s settings.

## A club evening

evening-title = Club evening
evening-list = Club evenings
evening-new = Hold a club evening
evening-about = Every table gets the same cards, so luck cancels out, and the tables are mixed anew for each game. You need not play yourself.
evening-who = Who has come?
evening-table-size = Players at a table
evening-seating = Tables: { $tables }. Bots in spare seats: { $bots }.
evening-four-to-sixty = An evening needs 4 to 60 people.
evening-begin = Begin the evening
evening-running = Going on now
evening-over = The evening is over
evening-call-off = Call the evening off
evening-call-off-about = Finished games stay in the history. Those still in play end now, and count for nobody.
evening-called-off = The evening was called off
evening-no-game = There are no standings, since no game counted.
evening-left = has left
evening-table-gone = This table has been cleared away, as happens when an evening is called off.
evening-game-of = Game { $game } of { $games }
evening-table = Table { $number }
evening-table-done = Finished
evening-no-standings = The standings come when the first game has ended at every table.
evening-scoring = Your points are how much better you did than the average of those who held the same cards.
evening-still-playing =
    { $count ->
        [one] 1 table is
       *[other] { $count } tables are
    } still playing
evening-next-table = To your next table
evening-projector = Show on a projector
evening-projector-about = This link shows the tables and the standings. It shows no card and can change nothing.
evening-projector-link = The projector’s link
evening-projector-here = Open it on this device
evening-change = Change players or games
evening-change-about = Latecomers join at the next game. A bot plays on for whoever leaves.
evening-move-on = Move things on
evening-move-on-about = A bot plays the cards until the player takes the seat back. If it makes most of the choices, the game does not count for that player.
evening-stand-in = Let a bot stand in for { $name }
evening-stand-in-all = Let bots finish this table’s game
