## Broken rules. Each follows a colon, or stands in brackets.

illegal-game-over = the game is over
illegal-not-a-move = { $move } is neither a bid nor a card such as R7
illegal-bid-first = everybody bids before a card is played
illegal-bids-closed = the bids are in, so a card must be played
illegal-bid-range = a bid runs from 0 to the hand size, here { $size }, so { $bid } is not allowed
illegal-bids-add-up = the dealer may not bid { $bid }, because the bids would add up to the hand size, { $size }
rules-number = "{ $field }" must be a whole number from { $lowest } to { $highest }
rules-choice = "{ $field }" must be { $one } or { $other }
rules-hands-list = "hands" must be a list of 1 to { $highest } hand sizes
rules-blind-size = "blind" needs a last round of 1 card, not { $size }
rules-not-an-object = "{ $field }" must be a JSON object
rules-unknown = this version of Grasshopper does not know the rule { $found }
rules-flag-differs = --{ $flag } contradicts --rules, by which it is { $found }. Give only one of them.
rules-option = --rules: { $cause }
illegal-not-in-hand = only a card from the hand can be played, and { $card } is not in it
illegal-must-trump = a trump was led, so whoever holds a trump must play one, and { $card } is no trump

## Names

name-empty = Please type a name.
name-too-long = A name can be { $limit } characters long at most.
name-has-controls = A name cannot hold control characters.

## Files

file-missing = There is no file { $path }.
file-unreadable = { $path } cannot be read: { $cause }.
file-too-large = The file is larger than the limit of { $limit } bytes.
file-too-deep = The data is nested deeper than the limit of { $limit } levels.
file-empty = The file is empty.
file-not-unicode = The file is not Unicode text. Save it as UTF-8 and try again.
file-not-json = The file is damaged or is not JSON: see line { $line }, column { $column }.
file-number-too-long = The file holds a number that is far too long.
file-key-twice = The field "{ $key }" stands twice, with different values.
missing-extra = This needs the extra "{ $extra }". In the project's folder, run: pip install ".[{ $extra }]"
system-failure = The system refused: { $cause }

## Records

record-wrong-format = This is not a game record: its "format" should be "{ $format }".
record-newer = This record has version { $found }, and this Grasshopper reads up to version { $known }. Please update Grasshopper.
record-in-round = Round { $round }: { $cause }
record-at-bid = Round { $round }, the bid of { $player }: { $cause }
record-at-trick = Round { $round }, trick { $trick }, { $player }: { $cause }
record-field-missing = the record's field "{ $field }" is missing
record-needs-object = "{ $field }" should hold an object, not { $found }
record-needs-list = "{ $field }" should hold a list, not { $found }
record-needs-seats = "{ $field }" needs one entry for each of the { $seats } players, and has { $found }
record-needs-number = "{ $field }" should be a whole number from { $lowest } to { $highest }, not { $found }
record-no-card = { $found } is not a card; cards are R, Y, G or B with a number from 1 to 20
record-no-name = "players" should hold names, not { $found }
record-player-count = A game takes { $lowest } to { $highest } players, and this record has { $found }.
record-hand-size = the hand size is { $size }, but the hand of { $player } has { $found }
record-card-twice = { $card }, in the hand of { $player }, is dealt twice
record-bid-out-of-turn = bids go clockwise from the dealer's left, and { $player } has not bid yet
record-too-many-rounds = The record has { $found } rounds, and its rules allow { $limit }.
record-too-many-plays = Round { $round }: { $found } cards are played, and only { $limit } were dealt.
record-round-unfinished = Round { $round } is not finished, yet another round follows it.

## A result in the terminal

result-round = Round
result-start = Start
result-legend = Each cell is (bid) tricks taken, and points. A minus after the points is a grasshopper.
result-legend-plain = Each cell is (bid) tricks taken, and points.
result-grasshoppers = Grasshoppers
result-misses = Missed
result-total = Total
result-winners =
    { $count ->
        [one] { $names } wins.
       *[other] { $names } share the win.
    }
result-unfinished = The game is not finished.
