## The pad's first page

pad-title = Score pad
pad-intro = You play with real cards, and I do the sums.
pad-new-game = New game
pad-go-on = Go on playing
pad-earlier = Earlier games
pad-show-more = Show more
pad-companies = Earlier companies
pad-other-company = Other people
pad-names = Players
pad-names-order = clockwise around the table
pad-name-of = Player { $number }
pad-name-twice = { $name } is here already. Give each player a different name.
pad-add-player = Add a player
pad-remove-player = Remove player { $number }
pad-youngest = The youngest deals first
pad-start = Start
pad-install = Install as an app
pad-working = One moment…

## A round

pad-round-of = Round { $round }/{ $count }
pad-deal =
    { $count ->
        [one] 1 card each
       *[other] { $count } cards each
    }
pad-blind = Blind round!
pad-blind-how = One card each, and nobody looks.
pad-deals = { $name } deals
pad-leads = { $name } leads
pad-leads-first = { $name } leads first
pad-bids-so-far = { $sum } of { $size } bid
pad-bids-over = Bids: { $count } over
pad-bids-under = Bids: { $count } under
pad-bids-even = Bids: even
pad-column-bid = Bid
pad-column-tricks = Tricks
pad-column-points = Points
pad-column-total = Total
pad-cell-bids = { $name }, bid:
pad-cell-tricks = { $name }, tricks:
pad-ahead = ahead
pad-ask-bids = { $name }, what do you bid?
pad-ask-tricks = { $name }, how many tricks?
pad-ask-taker = Who takes trick { $number } of { $size }?
pad-mark-tricks = Trick by trick
pad-tricks-add-up = The tricks add up.
pad-tricks-do-not-add-up = Count again!
pad-tricks-mismatch = The tricks add up to { $sum }, and should come to { $size }. Tap the cell that is wrong.
pad-accept = Next round
pad-accept-last = To the podium
pad-undo = Undo
pad-undone = Undone: { $what }
pad-redo = Redo
pad-redone = Redone: { $what }
pad-step-accept = closing round { $round }
pad-step-correction = the correction of round { $round }
pad-key-digits = Write this number; trick by trick, mark a trick for the player in this row
pad-key-ten = Write 10
pad-key-totals = Have a screen reader say the totals
pad-key-sheet = Show or leave the score sheet

## A game

pad-sheet-help = Tap a cell to correct it.
pad-correct = Correct round { $round }
pad-corrected = Round { $round } is corrected.
pad-save = Save
pad-more = More
pad-this-game = This game
pad-edit = Names, rules and date
pad-seating = Who sits where
pad-seating-help = Clockwise. Everybody keeps their scores.
pad-seating-from = People join or leave from round { $round } on. Whoever leaves cannot win.
pad-seating-count = Round { $round }: { $lowest } to { $highest } must sit at the table.
pad-seating-took-tricks = { $name } has tricks in round { $round }. Correct that round first.
pad-seating-mend = Correct earlier rounds
pad-first-round = First round
pad-last-round = Last round
pad-added-bid = Bid in round { $round }, with no trick taken
pad-leaves = Leaves
pad-stays = Stays
pad-remove = Remove
pad-move-up = Move { $name } up
pad-move-down = Move { $name } down
pad-starts-on = Starting points
pad-share = Share as a link
pad-share-help = The whole game is in the link. Whoever opens it can add it to their season.
pad-share-local = This address works on this computer alone. Elsewhere, put the link’s part from # on after that pad’s address.
pad-shared-add = Add to my season
pad-shared-damaged = This link is cut short, or comes from a newer Grasshopper. Ask for it again.
pad-length-misfit = The rounds that are written do not fit these deals.
pad-print = Print
pad-export = Export CSV
pad-end-now = End the game here
pad-resume = Play on after all
pad-delete = Delete this game
pad-delete-question = The game will be gone from this browser and from the season. This cannot be undone.
pad-delete-yes = Delete
pad-final-score = Final score
pad-ended-early =
    { $count ->
        [one] Ended after 1 round.
       *[other] Ended after { $count } rounds.
    }
pad-again = Play again
pad-game-gone = This browser does not hold that game.
pad-changed-elsewhere = This game was changed in another tab. Have a look, then tap again.
pad-cannot-store = This browser refuses to store the game. Keep this page open, and export the sheet under “More” before you close it.
pad-no-room = This browser refuses to store any more.

## Paper

pad-paper = Blank sheets
pad-paper-preview = The sheet as it will be printed
pad-paper-date = Date
pad-paper-cards = Cards
pad-paper-scoring = Bid 0 and take nothing: { $zero }. Take exactly your bid: { $kept }. Otherwise: { $missed }.
pad-paper-grasshopper = It is written as a minus (2-), and costs { $cost } at the end.
pad-length-of =
    { $count ->
        [one] { house-rounds }, 1 card
       *[other] { house-rounds }, up to { $count } cards
    }

## Files

pad-files = Import and backup
pad-import = Import games
pad-import-help = Score sheets as CSV or Excel (.xlsx), or game records.
pad-import-help-csv = Score sheets saved as CSV, or game records.
pad-import-choose = Choose files
pad-import-open = Open the game
pad-import-is-backup = This is a backup: use “Load a backup” below.
pad-import-example = For example, a name above each bid and tricks. One column for each player works too, with points (20, 11, 2-) or bid/tricks (1/2).
pad-import-template = Save a template
pad-import-bid-first = The bid comes first
pad-import-tricks-first = The tricks come first
pad-import-ignore-points = Go by the bids and tricks
pad-import-which-day = { $names }: which day was it?
pad-copy-differs = This game was changed in two places. Which copy is right?
pad-copy-alike = Two games look like the same evening. Until you say, only one counts.
pad-copy-here = Counts now
pad-copy-other = The other
pad-copy-keep = Keep the one that counts
pad-copy-replace = Take the other
pad-copy-keep-both = They are two games
pad-copy-kept = The game stays as it was.
pad-copy-replaced = The other copy has taken its place.
pad-copy-both = Both games are kept.
pad-copy-deleted = This game was deleted in one place and changed in another. Until you say, it stays deleted.
pad-copy-stay-deleted = Leave it deleted
pad-copy-stays-deleted = The game stays deleted.
pad-was-deleted = This game was deleted, and stays so unless you want it.
pad-bring-back = Bring it back
pad-brought-back = The game is back.
pad-copy-too-late = The game has changed since, so this cannot be undone.
pad-copy-more = Questions after these: { $count }
pad-answer-first = This game can be changed again once you have said which copy is right.
pad-differs-cell = Round { $round }, { $name }
pad-differs-present = At the table
pad-differs-rounds = Rounds played
pad-differs-ended = Ended early
pad-differs-lead = Who leads
pad-differs-lead-bidder = the highest bidder
pad-differs-lead-winner = the trick’s winner
pad-games-added =
    { $count ->
        [0] No new game: all of this was here already.
        [one] 1 game added.
       *[other] { $count } games added.
    }
pad-games-updated =
    { $count ->
        [one] 1 game was changed or deleted, as it has been elsewhere.
       *[other] { $count } games were changed or deleted, as they have been elsewhere.
    }
pad-games-older =
    { $count ->
        [one] 1 game is newer here, and stays as it is.
       *[other] { $count } games are newer here, and stay as they are.
    }
pad-nothing-changed = Nothing was changed.
pad-move = Backup
pad-move-help = Your games live in this browser alone. Save them all to one file, to keep or to load on another device. No game is counted twice.
pad-move-private = The file also holds your seats at tables, so keep it in the family.
pad-save-all = Save everything
pad-load-all = Load a backup
pad-load-not-ours = This file was not made by “Save everything”.
pad-load-newer = This file comes from a newer Grasshopper. Please update first.
pad-load-damaged = This file is damaged.

## The season

pad-season = Season
pad-season-empty = No game has ended yet. Games on the pad and games on screen both count here.
pad-season-company = Company
pad-season-bots = Count the bots too
pad-season-per-round = { $points } a round
pad-season-chart = Rating over time
pad-season-rating-help = People start at 1000, and the four bots' ratings never change. A wide lead over strong players raises a rating most.
pad-season-records = Records
pad-season-left-out = Not in the season
pad-season-unfinished = This game stops after round { $round } of { $count }. It counts in the season once it has ended.
pad-merge = One person, two spellings?
pad-merge-spelling = This name
pad-merge-name = counts as
pad-merge-go = Merge
pad-merged = { $spelling } counts as { $name }.
pad-unmerge = Separate
pad-rename = Rename somebody
pad-rename-whom = Name so far
pad-rename-to = New name
pad-renamed = { $former } is now called { $name }.
pad-forget-name = Forget “{ $former }”
