## A score sheet's file

sheet-other-format = This is neither CSV nor an .xlsx workbook. Save it as CSV, and try again.
sheet-is-json = This looks like a game record, not a score sheet. Try: grasshopper replay FILE
sheet-damaged = The workbook is damaged and cannot be opened.
sheet-unpacks-too-large = Unpacked, the workbook is larger than the limit of { $limit } bytes.
sheet-too-many-cells = The workbook spreads over more than the limit of { $limit } cells.
sheet-too-long = The sheet has more than the limit of { $limit } rows.
sheet-too-wide = The sheet has more than the limit of { $limit } columns.
sheet-wrong-encoding = The file cannot be read in the encoding "{ $encoding }".
sheet-unknown-encoding = The file is in neither Unicode nor Windows-1250 or 1252. Save the sheet as "CSV UTF-8", or say how it is encoded.
sheet-unclear-encoding = This could be "{ $west }" (Windows-1252) or "{ $central }" (Windows-1250). Which is it?
sheet-with-flags = { $cause } To say so, use { $flags }
sheet-newer = Row { $row }: this sheet comes from a newer Grasshopper. Please update first.
sheet-table-left-out = A table that is no game is left out. { $cause }
sheet-open-quote = Row { $row }: a quotation mark is never closed, or a cell is far too long.
sheet-in-tab = Tab "{ $tab }": { $cause }
sheet-in-row = Row { $row }: { $cause }
sheet-choose-game =
    { $count ->
        [one] The file holds only one game.
       *[other] The file holds { $count } games. Choose one with --game 1 to { $count }, or add them up with: grasshopper season FILE
    }

## Its header

sheet-no-header = No header was found. A sheet needs the players' names above their points, or above "bid" and "tricks"; or the columns round, player, bid and tricks.
sheet-no-names = Row { $row }: the players' names are missing above these headings.
sheet-unknown-headings = Row { $row }: the headings "{ $found }" do not say which is the bid and which the tricks. Write "bid" and "tricks" under each name.
sheet-no-rounds = The sheet has a header, but no round below it.
sheet-column-missing = Row { $row }: the header has no column "{ $column }". It needs round, player, bid and tricks; or round, and then "Anna bid" and "Anna tricks" for each player.
sheet-column-twice = Row { $row }: the column "{ $column }" stands twice.
sheet-column-alone = Row { $row }: the column "{ $found }" has no column "{ $column }" with the same name.
sheet-column-unread = Row { $row }: column { $column } ("{ $found }") holds scores, but is not headed like the other players' columns. Head it as they are, or remove it.
sheet-player-columns-twice = Row { $row }: the columns for { $player } stand twice. Two players need two different names.

## Its rows

sheet-row-too-long = Row { $row } has { $found } cells, and the header only { $columns }. Is there a separator too many, as in 2,0 between commas?
sheet-unsaved-formula = Row { $row }: the formula { $found } has no saved value. Open the workbook in a spreadsheet program and save it again.
sheet-lost-name = Row { $row }: "{ $found }" is what a program left of a name. Please type the name again.
sheet-no-round = Row { $row }: the number of the round is missing.
sheet-not-a-round = Row { $row }: "{ $found }" is not the number of a round.
sheet-round-range = Row { $row }: there is no round { $round }; this game's rounds run from 1 to { $limit }.
sheet-round-missing = Row { $row }: round { $round } is missing or empty, yet a later round is filled in.
sheet-round-twice = Row { $row }: round { $round } stands twice, first in row { $first }. If another game starts here, tell the two apart in a column "game".
sheet-no-player = Row { $row }: the player's name is missing.
sheet-player-twice = Row { $row }: { $player } stands twice in round { $round }, first in row { $first }.
sheet-player-missing = Row { $row }: { $player } is missing from round { $round }, but plays before and after it. Each player's rounds must be unbroken; if it means 0, write 0.
sheet-came-late = { $player } came in round { $round }.
sheet-left-early = { $player } left after round { $round }, and so cannot win.
sheet-start-range = Row { $row }: the points that { $player } starts on should be a whole number from -{ $limit } to { $limit }, not "{ $found }".
sheet-start-unclear = Row { $row }: { $player } has points to start on twice, or plays in no round.
sheet-not-points = Row { $row }, round { $round }, { $player }: "{ $found }" is neither the points of one round, such as 20, 11 or 2-, nor bid and tricks, such as 1/2.
sheet-became-date = Row { $row }, round { $round }, { $player }: the spreadsheet has made a date, "{ $found }", of a cell such as 1/2. Format these cells as text and type them again.
sheet-points-misfit = Row { $row }, round { $round }, { $player }: the points "{ $found }" do not go with the bid { $bid }.
sheet-points-differ = Row { $row }, round { $round }, { $player }: the bid and tricks give { $given }, and the sheet says { $found }.
sheet-total-differs = Row { $row }, { $player }: the rounds give a total of { $after }, or { $before } before the grasshoppers, and the sheet says { $found }.
sheet-other-deals = Row { $row }: this game was dealt in hands of { $found }, which is not the rulebook's way. Add a column "cards" with these numbers, or give these deals as house rules.
sheet-points-no-sum = Row { $row }, round { $round }: under these rules, the points fit no tricks that add up to the hand size, { $size }.
sheet-points-impossible = Row { $row }, round { $round }, { $player }: under these rules, the round cannot give "{ $found }" with a hand size of { $size }.
sheet-points-unclear = Row { $row }, round { $round }, { $player }: under these rules, "{ $found }" can come from different bids and tricks. Write both, such as 1/2.
sheet-bid-needed = Row { $row }, round { $round }, { $player }: this scoring counts how far off a bid was, and the bid is not written down.
sheet-bids-add-up = Row { $row }, round { $round }: the bids add up to the hand size, { $size }, which these rules forbid.
sheet-bad-rules = in the column house_rules, { $cause }.
sheet-rules-differ = Row { $row }: the column house_rules says something else here than in an earlier row.
sheet-own-rules = Row { $row }: this sheet states other rules than the chosen ones, and its own count.
sheet-other-scoring-rulebook = The points fit the rulebook, not the chosen scoring. { $cause }
sheet-other-scoring-ten-and-two = The points fit "ten and two, or minus two", not { $chosen ->
        [rulebook] the rulebook
       *[other] the chosen scoring
    }. { $cause }
sheet-other-scoring-ten-and-one = The points fit "ten and one a trick", not { $chosen ->
        [rulebook] the rulebook
       *[other] the chosen scoring
    }. { $cause }
sheet-net-points = Row { $row }: in "{ $found }" the grasshopper is already taken off. Write each round's own points, such as 20, 11 or 2-.
sheet-running-totals = Row { $row }: "{ $found }" is a running total. Write each round's own points, such as 20, 11 or 2-.
sheet-unclear-order = Row { $row }: in "{ $found }", does the bid come first, or the tricks? The sums fit both.
sheet-unclear-ten = Row { $row }: one of the 20s in round 10 must be ten tricks, bid and taken. Write that one as 10/10.
sheet-player-once = Row { $row }: { $player } is in this round alone, and missing from all the others. Is the name misspelt?
sheet-player-count = Row { $row }: a game takes { $lowest } to { $highest } players, and this one has { $found }.
sheet-cell-empty =
    Row { $row }, round { $round }, { $player }: the cell for { $what ->
        [bid] the bid
       *[tricks] the tricks
    } is empty. If it means 0, write 0.
sheet-not-a-number =
    Row { $row }, round { $round }, { $player }: { $what ->
        [bid] the bid
       *[tricks] the tricks
    } should be a whole number, 0 or more, not "{ $found }".
sheet-bid-too-high = Row { $row }, round { $round }, { $player }: the bid { $bid } is above the hand size, { $size }.
sheet-tricks-sum = Row { $row }: the tricks of round { $round } add up to { $found }, but the hand size is { $size }.
sheet-tricks-sum-rows = Rows { $row } to { $last }: the tricks of round { $round } add up to { $found }, but the hand size is { $size }.
sheet-other-length = Row { $row }: the tricks of round { $round } add up to { $found }, which does not fit hands that grow to { $max_hand }. The sheet fits hands that grow to { $fits }. Is that right?
sheet-max-hand-range = Row { $row }: max_hand should be a whole number from 1 to { $limit }, not "{ $found }".
sheet-max-hand-differs = Row { $row }: max_hand is { $found } here, but { $other } in an earlier row or as you gave it.
sheet-not-a-date = "{ $found }" is not a date. Write it as year-month-day, such as 2026-12-24.
sheet-unclear-date = The date { $found } could be { $one } or { $other }, so it is left out.
sheet-date-left-out = "{ $found }" is no date such as 2026-12-24, so it is left out.
sheet-round-in-play = Row { $row }: round { $round } has no tricks yet, so it is not counted.
sheet-player-absent = Row { $row }: nothing is written for { $player }, so that name is left out of the game.

## The season

season-in-file = { $path }: { $cause }
season-stops-short = This stops after round { $round } of { $count }, so it does not count. If the game was ended there, give a sheet a column ended_early with "yes".
season-one-person-twice = { $one } and { $other } played in the same game, so they cannot count as one person.
season-unknown-merge = --merge takes SPELLING=NAME, where the spelling is a name in these games, not "{ $found }".
season-impossible-round = Game { $game }, round { $round }: the bids and tricks do not fit the players or the hand size.
season-no-games = No game has been played to its end yet.
season-copies-differ = The copies of one game differ. The longest counts, and of those the last one given ({ $game }).
season-likely-copies = Two games look like one evening, and both count: { $one }, and { $other }. If they are one, leave a file out.
season-bots-left-out = Bots are left out. To count them, use --bots.
season-left-out-doubled =
    { $count ->
        [one] 1 copy of a game is left out.
       *[other] { $count } copies of games are left out.
    }
season-left-out-practice =
    { $count ->
        [one] 1 practice game is left out.
       *[other] { $count } practice games are left out.
    }
season-left-out-unfinished =
    { $count ->
        [one] 1 unfinished game is left out.
       *[other] { $count } unfinished games are left out.
    }

## The pad and its server

pad-server-busy = The server is busy adding up. Please try again in a moment.
pad-import-practice = This is a practice game, and those do not count.
