## Hints

hint-ask = Hint
hint-not-now = Ask me when it is your turn.
hint-thinking = Let me think…
hint-preparing = The first hint after installing or updating can take a few minutes. You can play on meanwhile.
hint-play = Play this: { $card }.
hint-bid = Bid { $bid }.
hint-chances-shown = % = the chance of making that bid
hint-chances-bold = % = the chance of making that bid. The safest does not always earn the most.
hint-chances = Chance of making each bid:

## The review

review-title = Review
review-note = See where a game was won and lost.
review-welcome = Pick a game, and I'll show you the best move at every turn. I only use what you could know at the time.
review-game-note =
    { $players } · { $count ->
        [one] 1 round
       *[other] { $count } rounds
    }
review-open-file = Open a record file
review-opening = Opening the game…
review-seat = Player
review-progress = Thinking it through: { $done } of { $rounds } rounds
review-ready = The review is ready.
review-good-choices =
    { $good } of { $choices ->
        [one] 1 choice
       *[other] { $choices } choices
    } gave nothing away.
review-instead = { $move } → { $best }
review-practise =
    { $count ->
        [one] Practise 1 mistake
       *[other] Practise { $count } mistakes
    }
review-luck-note = Luck is all that was not up to the player: the cards, and what the others did.
review-every-choice = Every choice
review-at-bidding = Round { $round }, bids
review-at-trick = Round { $round }, trick { $trick }
review-previous = One step back
review-next = One step on
review-previous-round = Previous round
review-next-round = Next round
review-next-mistake = Next mistake
review-open-cards = All cards open
review-not-yet = I have not got to this round yet.
review-not-played = The game stopped here.
review-no-choice = There was nothing to choose here.
review-was-best = The best choice: { $move }.
review-was-fine = A good choice: { $move }. Nothing is clearly better.
review-was-fine-but = Just as good: { $move }. The rulebook's advice: { $advised }.
review-was-worse = { $verdict }: { $best } was { $loss } points better.
review-what-if = What if…?
review-what-if-note = Play on from here with the same cards, and try something else. It counts as practice.
review-opponents = Bots in the other seats
review-play-on = Play on

## A position

review-trump = Trump: { $colour }
review-lead-bidder = The highest bidder always leads
review-lead-winner = Who takes a trick leads the next
review-place-no-bid = { $name }: no bid yet.
review-place-bid = { $name }: bid { $bid }.
review-place-card = { $name }: { $card }. Bid { $bid }, tricks so far { $taken }.
review-no-card = no card yet
review-best-card = Best card on the table.
review-hand = Hand
review-bids = Bids
review-bid = bid { $bid }
review-not-allowed = not allowed
review-chosen = chosen
review-worth = expected points { $points }, chance of making the bid { $chance }
review-legend = Expected points, and the chance of making the bid

## Puzzles

practice-title = Practice
practice-welcome = Every puzzle has one clearly best answer. Can you find it?
practice-tutorial-note = I'll show you the game in five minutes.
practice-course-zero = Keep your zero
practice-course-bid = Find the bid
practice-course-play = Make your bid
practice-course-mine = My mistakes
practice-zero-note = Which card keeps you out of trouble?
practice-bid-note = How many tricks is this hand worth?
practice-play-note = Which card gets you just enough tricks?
practice-mine-note = From the reviewed games of { $name }. Waiting: { $count }
practice-mine-none = No mistakes are waiting. Review one of your games, and I'll collect them here.
practice-ask-zero = You bid 0. Which card do you play?
practice-ask-bid = What do you bid?
practice-ask-play = Which card do you play?
practice-earlier = Earlier tricks
practice-right = That's it!
practice-wrong = Not quite. Better by { $loss } points: { $best }.
practice-next = Next puzzle
practice-thinking = I'm looking for a good one…
practice-score = Solved: { $solved } of { $tried } · In a row: { $streak } · Record: { $longest }

## The daily deal

daily-title = Daily deal
daily-about = Today everybody here gets the same { $rounds } rounds against { $opponents }. The champion bot has your seat too, and sees no more than you do.
daily-champion = Champion
daily-champion-playing = The champion is still playing.
daily-to-beat = That is the score to beat.
daily-ahead =
    You beat the champion by { $points ->
        [one] 1 point
       *[other] { $points } points
    }!
daily-level = You are level with the champion!
daily-behind =
    The champion is { $points ->
        [one] 1 point
       *[other] { $points } points
    } ahead. New cards come tomorrow!
daily-not-counted = This game does not count.
daily-caveat-second-try = It is a second try at the same cards.
daily-caveat-ended-early = It was ended early.
daily-caveat-substitute = Somebody else played a seat.
daily-caveat-hints = Hints were switched on.
daily-caveat-practice = A move was taken back.
daily-name = Your name
daily-play = Play today's cards
daily-resume = Go on playing
daily-again = Play them again, just for practice
daily-history = Daily deals played here
daily-day = Day
daily-streak-open =
    { $count ->
        [one] Played yesterday. Keep it going!
       *[other] { $count } days in a row. Keep it going!
    }
daily-share = Share my result
daily-share-help = It shows which bids you kept, and gives no card away.
daily-share-score = { $name } { $points }, champion { $champion }
daily-share-alone = { $name } { $points }

## Challenges, and the champion with one's cards

challenge-title = Play my cards
challenge-send = Challenge a friend
challenge-answer = Send my result back
challenge-send-help = Whoever opens this link plays your cards against the same bots, and then sees both results side by side.
challenge-make-link = Make the link
challenge-answer-help = Send this link to whoever challenged you. It shows them both results side by side.
challenge-local = This address works on this computer alone. Elsewhere, paste the link into Grasshopper.
challenge-paste = Paste the link that you were sent
challenge-open = Open it
challenge-no-link = There is no link to a challenge in this text.
challenge-from = A challenge from { $name }
challenge-result = { $name } has played your cards
challenge-compare = Compare with:
challenge-about =
    { $count ->
        [one] The same round, with the same cards and bots: { $opponents }.
       *[other] The same { $count } rounds, with the same cards and bots: { $opponents }.
    }
challenge-own = These are your own cards. Send the link to somebody!
challenge-play = Play these cards
challenge-terms = No move can be taken back, and your rating stays as it is.
challenge-is-daily = These are the cards of the daily deal, so this counts as your daily deal too.
challenge-ahead =
    { $points ->
        [one] { $name } is 1 point ahead.
       *[other] { $name } is { $points } points ahead.
    }
challenge-level = It's a tie!
challenge-so-far = One game was ended early, so this goes up to round { $round }.
challenge-helped = { $name } had help, or knew the cards.
challenge-rounds = Round by round
challenge-round = Round
challenge-line = Bid { $bid }, tricks { $tricks }, points:
challenge-legend = In brackets the bid, then the tricks taken, then the points.
replay-title = The champion with these cards
replay-about = The champion takes this seat, and sees no more than the player did.
replay-begin = Let the champion play
replay-against = Its opponents: { $opponents }.
replay-watch = See it trick by trick
