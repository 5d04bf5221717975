## Around the table

table-menu = Menu
table-players = Players
table-trick = The trick
table-hand = Your cards
table-trump = Trump
table-dealer = Dealer
table-leader = Leads
table-best = best so far
table-no-bid = no bid yet
table-points-short = { $points } pts
table-round-number = Round { $round }
table-sum = Bids { $sum } of { $tricks }
table-sum-over = { $count } over
table-sum-under = { $count } under
table-sum-even = just right
table-sum-spoken = Bids in all: { $sum }. Tricks in this round: { $tricks }.
table-last-trick = Last trick
table-last-trick-of = Round { $round } · Trump: { $trump }
table-no-last-trick = No trick has been taken yet.
table-undo = Take back my move
table-undo-warning = The game then becomes practice, and does not count.
table-undo-yes = Take it back
table-taken-back = The move is taken back.
table-practice = Practice
table-practice-note = This was a practice game.

## The status line. $who is "you" when $name is the reader.

table-your-turn = Your turn!
table-paused = The game is paused
table-blind-intro = Blind round: nobody may look
table-to-guess = Blind round: guess 0 or 1
table-blind-rule = Nobody may look at their card
table-round-over = Round { $round } is over
table-deals =
    { $who ->
        [you] You deal
       *[other] { $name } deals
    }
table-to-bid =
    { $who ->
        [you] How many tricks will you take?
       *[other] { $name } is bidding
    }
table-to-lead =
    { $who ->
        [you] Your turn: lead a card
       *[other] { $name } leads
    }
table-to-play =
    { $who ->
        [you] Your turn: play a card
       *[other] { $name } is playing
    }
table-to-reveal =
    { $who ->
        [you] And your card is…
       *[other] { $name } turns over…
    }
table-takes =
    { $who ->
        [you] You take the trick
       *[other] { $name } takes the trick
    }

## Bidding and playing

table-your-bid = Your bid
table-bid = Bid { $bid }
table-suggested = suggested
table-lifted = Lifted: { $card }. Press again to play it.
table-bids-first = Everybody bids first. Then the cards are played.
table-wait = It is not your turn yet.
table-must-trump = A trump was led, so you must play a trump. Trump: { $trump }.

## After a round, and after the game

table-outcome-zero = You kept your zero!
table-outcome-kept = Spot on!
table-outcome-missed = Oops, a grasshopper!
table-outcome-off = Oops, not quite!
table-grasshopper = a grasshopper
table-next-round = Next round
table-to-podium = Who has won?
table-game-over = Game over
table-rematch = Rematch
table-download = Download the record

## Keyboard and screen reader

table-key-choose = Choose a bid or a card
table-key-switch = Switch between the bids and your cards
table-key-number = Choose by number
table-key-hurry = Skip the pause
table-ask-hand = Read out my cards
table-ask-trick = Read out the trick
table-ask-bids = Read out the bids
table-ask-score = Read out the score
table-ask-round = Read out the round, trump and turn
table-said-round =
    Round { $round } of { $rounds }, with { $cards ->
        [one] one card
       *[other] { $cards } cards
    }. Trump: { $trump }.
table-said-bid =
    { $who ->
        [you] You bid { $bid }.
       *[other] { $name } bids { $bid }.
    }
table-said-card =
    { $who ->
        [you] You play { $card }.
       *[other] { $name } plays { $card }.
    }
table-said-stand-in =
    { $who ->
        [you] A bot moves for you: { $move }.
       *[other] A bot moves for { $name }: { $move }.
    }
table-said-hand = Your cards: { $cards }.
table-said-no-hand = You hold no cards.
table-said-trick = { $cards }. Best so far: { $name }.
table-said-no-trick = No card is on the table.
