## Setting up

terminal-motto = Bid your tricks, aim for zero, don't catch the grasshopper.
terminal-default-name = Player
terminal-you = you
terminal-new-game = New game
terminal-start = Deal the cards
terminal-setup-name = Your name
terminal-setup-bot = Bot { $number }
terminal-setup-nobody = nobody
terminal-setup-length = Length
terminal-setup-lead = Who leads
terminal-setup-dealer = First dealer
terminal-setup-by-lot = drawn by lot
terminal-setup-speed = Speed
terminal-speed-slow = slow
terminal-speed-normal = normal
terminal-speed-fast = fast
terminal-length =
    { $rounds } rounds, { $cards ->
        [one] one card each
       *[other] up to { $cards } cards
    }
terminal-own-deals = your own deals; rounds: { $rounds }
terminal-level-random = random
terminal-level-zero = zero
terminal-level-beginner = beginner
terminal-level-casual = casual
terminal-level-expert = expert
terminal-level-champion = champion
terminal-level-program = program
terminal-lead-bidder = The highest bidder leads every trick
terminal-lead-winner = A trick's winner leads the next
terminal-bot-count = --bot is given { $found } times. Give it once, or once for each bot's seat (here { $seats }).
terminal-no-such-dealer = --dealer must be a seat from 0 to { $highest }.

## Saved games

terminal-saved-games = You can resume a saved game:
terminal-saved-game = { $name }: round { $round } of { $rounds }, { $players } players, total { $total }
terminal-saved = The game is saved. To resume it, run: grasshopper play
terminal-not-saved = The game is not saved: { $cause }
terminal-record-kept = The record of the finished game is in { $path }
terminal-record-uses = Open it with "grasshopper replay FILE" or "grasshopper review FILE --seat { $seat }".
terminal-save-unusable = A saved game cannot be opened, and is kept as { $path }: { $cause }
terminal-save-field = its field "{ $field }" is damaged
terminal-save-newer = it was saved by a newer Grasshopper. Please update Grasshopper.
terminal-save-own-bot = it needs its own bot. Run: grasshopper play --bot { $name }

## The game

terminal-colour-red = red
terminal-colour-yellow = yellow
terminal-colour-green = green
terminal-colour-blue = blue
terminal-round =
    Round { $round } of { $rounds }, { $cards ->
        [one] one card
       *[other] { $cards } cards
    }
terminal-round-blind = Round { $round } of { $rounds }, the blind round
terminal-blind = Nobody looks at their card. Bid 0 or 1, and hope!
terminal-bids-so-far = Bids so far: { $bids } of { $tricks }
terminal-bids-over = Bids: { $bids } of { $tricks }, too many
terminal-bids-under = Bids: { $bids } of { $tricks }, too few
terminal-bids-even = Bids: { $bids } of { $tricks }, just right
terminal-bids = { $name } bids { $bid }.
terminal-leads = { $name } leads.
terminal-plays = { $name } plays { $card }.
terminal-takes = { $name } takes the trick with { $card }.
terminal-illegal = Not allowed: { $cause }.
terminal-last-trick = Last trick: { $plays }. { $name } took it.
terminal-no-trick-yet = No trick has been played yet.
terminal-place =
    { $place }. { $name }: total { $total }, { $grasshoppers ->
        [0] no grasshopper
        [one] one grasshopper
       *[other] { $grasshoppers } grasshoppers
    }
terminal-place-plain = { $place }. { $name }: total { $total }
terminal-notation = R is red, Y yellow, G green and B blue: R7 is the red 7.
terminal-rules-bid = Bid how many tricks you will take. The highest bidder leads the first trick; among equal bids, whoever named it first.
terminal-rules-play = Play any card, but when the leader plays a trump, you must play one if you can. The highest trump takes the trick, or else the highest number of any colour; among equals, the first played.
agreed-points = A kept bid of 0 scores { $zero }, any other kept bid { $kept } plus { $per_trick } for each trick. { $missed_per_trick ->
        [0] A missed bid scores nothing.
       *[other] A missed bid scores { $missed_per_trick } for each trick.
    }
agreed-off = It loses { $cost } for each trick too many or too few.
agreed-grasshopper = It also catches a grasshopper, which costs { $cost }. Totals have the grasshoppers taken off.
agreed-hands = Cards in each round: { $hands }.
agreed-blind = The last round is blind.
agreed-uneven = The dealer may not bid the number that would make the bids add up to the hand size.
agreed-house = House rules. { $rules }
agreed-rulebook = The rulebook's rules.

## The full-screen table. A seat's labels have 9 cells, and a message two lines of 78.

terminal-trump = Trump
terminal-house-rules = House rules (?)
terminal-total = { $total } pts
terminal-tally = ({ $bid }) took { $tricks }
terminal-dealer = dealer
terminal-leader = leads
terminal-winning = winning
terminal-choose-bid = How many tricks will you take? Choose with ← → or a digit, then Enter.
terminal-forbidden = You deal, so you may not bid { $bid }: the bids would add up.
terminal-choose-card = Your turn. Choose a card with ← → or its digit, then Enter.
terminal-thinking = { $name } is thinking…
terminal-hint-coming = The coach is thinking…
terminal-round-kept = You kept your bid: { $points } points! Press Enter to go on.
terminal-round-missed =
    You caught a grasshopper, and get { $points ->
        [one] one point
       *[other] { $points } points
    }. Press Enter to go on.
terminal-round-off = You missed your bid. Points: { $points }. Press Enter to go on.
terminal-sheet-legend = (bid) tricks taken, and points; a minus is a grasshopper
terminal-sheet-legend-plain = (bid) tricks taken, and points
terminal-table-help =
    ★ marks a trump. Under each name are the tricks taken and the bid: ● taken, ○ still wanted, × too many. Choose with ← →, a digit or a click; Enter or a second click plays. v changes the speed. { $place ->
        [server] After q or Ctrl-C your seat is kept, and its private link leads back to it.
       *[here] Every move is saved, so q or Ctrl-C loses nothing.
    }
terminal-key-hint = Hint
terminal-key-sheet = Score sheet
terminal-key-last = Last trick
terminal-key-help = Help
terminal-key-quit = Quit
terminal-key-back = Back
terminal-key-review = Review
terminal-key-scroll = Scroll
terminal-key-resume = Resume
terminal-key-delete = Delete
terminal-key-move = Move
terminal-key-change = Change
terminal-key-start = Start

## Line by line

terminal-ask-resume = Resume? Type Enter for the latest, a game's number, n for a new game, or d and a number to delete one:
# The answers that count as yes and as no, with spaces between them.
terminal-yes = y yes
terminal-no = n no
terminal-ask-name = Your name:
terminal-welcome = Welcome, { $name }. The bots, in playing order: { $bots }.
terminal-plain-help =
    Type a bid or a card. Or: c your cards, t the table, l the last trick, s the score, h a hint, r the rules, q { $place ->
        [server] leave; your seat is kept.
       *[here] save and quit.
    }
terminal-deals = { $name } deals.
terminal-trump-is = Trump is { $colour } ({ $card }).
terminal-hand = Your cards: { $cards }
terminal-ask-bid = Your bid (0 to { $size }):
terminal-ask-bid-but = Your bid (0 to { $size }), but not { $bid }, or the bids would add up:
terminal-ask-card = You bid { $bid } and have { $tricks }. Your card ({ $cards }):
terminal-standing = { $name } bid { $bid } and has { $tricks }.
terminal-on-table = On the table: { $plays }. { $name } is winning.
terminal-bid-kept = { $name } bid { $bid } and kept it. Points: { $points }. Total: { $total }.
terminal-bid-missed = { $name } bid { $bid } and took { $tricks }: a grasshopper. Points: { $points }. Total: { $total }.
terminal-bid-off = { $name } bid { $bid } and took { $tricks }. Points: { $points }. Total: { $total }.
terminal-game-over = The game is over.
terminal-ask-review = Shall the coach review your game?
