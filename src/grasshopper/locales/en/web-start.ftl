## The start page

start-tagline = Say how many tricks you will take. None at all is best!
start-name = Your name
start-quick = Quick game
start-custom = Custom game
start-rating = Rating
start-daily-note = Can you beat the champion?
start-streak =
    { $count ->
        [one] 1 day in a row
       *[other] { $count } days in a row
    }
start-mistakes = My mistakes
start-mistakes-note = { $count } to solve
start-group-alone = Alone, against bots
start-group-together = With friends
start-group-learn = Learn and get better
start-group-real = With real cards
start-door-host = Play together
start-door-join = Join with a code
start-door-paste = Join with a link
start-door-challenge = Open a challenge
start-door-tutorial = Learn to play
start-door-rules = Rules
start-door-practice = Practice
start-door-daily = Daily deal
start-challenge = Challenge
start-door-review = Review a game
start-door-progress = Am I getting better?
start-door-pad = Score pad
start-door-season = Season

## This browser's games

start-unfinished = Play on
start-finished = Finished games
start-in-lobby = Waiting to start
start-resume = Round { $round } of { $rounds }
start-waits-turn = Your turn
start-waits-clock = Your turn: time is running out
start-waits-question = A question for you
start-paused = Paused
start-rematch = A rematch is waiting
start-lost-gone = No longer on the server
start-lost-refused = No longer your seat
start-lost-damaged = Damaged on the server
start-unreachable = The server is out of reach, so its games may have moved on.
start-review = Review this game
start-show-more = Show more
start-forget = Remove this game
start-forget-warning = This browser will forget the game and your seat in it, and the season will no longer count it. Other players keep theirs.
start-forget-confirm = Remove

## A custom game

start-bot = Bot { $number }
start-first-dealer = Who deals first? (The youngest)
start-by-lot = Draw by lot
start-deal = Deal the cards
