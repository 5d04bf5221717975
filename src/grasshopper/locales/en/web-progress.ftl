## Am I getting better?

progress-newcomer = Newcomer
progress-like = You play like { $level }
progress-like-nearly = You play like { $level }, nearly { $next }
progress-given-away =
    { $points ->
        [one] In your last { $games } games, better choices would have won you about 1 more point a game.
       *[other] In your last { $games } games, better choices would have won you about { $points } more points a game.
    }
progress-a-game =
    { $points ->
        [one] About 1 point a game slips away here.
       *[other] About { $points } points a game slip away here.
    }
progress-sure = I'm fairly sure of the level.
progress-range = It could still be anything from { $low } to { $high }.
progress-stones-note = Each stone shows how many points that bot would have let slip in your place. Fewer is better.
progress-part-bids = Bidding: { $level }
progress-part-cards = Card play: { $level }
progress-trend-better = Yes, you are getting better!
progress-trend-worse = Lately you give away more
progress-trend-unclear = No clear change so far
progress-trend-early = Too early to see a change
progress-chart = Points given away a game: about { $first } at first, and about { $last } lately.
progress-chart-note = Each dot is one of your games: the higher, the better you played. The line shows where you are heading. The thinner its green band, the surer I am.
progress-habit = Your commonest mistake
progress-habit-high-bid = You bid too high.
progress-habit-low-bid = You bid too low.
progress-habit-zero = You play a card that puts your zero at risk.
progress-habit-play = You pick the wrong card when you play for tricks.
progress-habit-count = Mistakes like that: { $count } of { $all }
progress-habit-none = I found no real mistake in these games!
progress-next = Your next opponents
progress-of = Progress for { $name }
who-plays = Who is playing?
who-else = Somebody else
who-go = That’s me
progress-working = Games reviewed: { $done } of { $games }
progress-working-note = No need to wait here. What is done is kept.
progress-wait = I need to look at a few of your games first.
progress-too-few =
    Too few games to tell yet. Play { $count ->
        [one] one more
       *[other] about { $count } more
    } without hints or take-backs, and I'll tell you which level you play like.
progress-left-out =
    { $count ->
        [one] 1 game is left out
       *[other] { $count } games are left out
    }
progress-out-hints = With a hint: { $count }
progress-out-challenge = Challenges, whose cards a friend chose: { $count }
progress-out-practice = With a take-back, or cards that somebody knew: { $count }
progress-out-substitute = Somebody else played a seat: { $count }
progress-out-maybe-hints = Not known whether a hint was taken: { $count }
progress-out-unavailable = Could not be opened: { $count }
progress-out-scoring = With another scoring: { $count }
progress-note = Your games added up, beside the four bots.
rating-of = Rating for { $name }
rating-first = First rating for { $name }
rating-change = By this game:
rating-next = { $count } more to reach { $level }
rating-top = No bot is above you!
rating-early = A new rating jumps a lot.
rating-note = It goes up when you score more than I expected against those opponents. Lucky cards move it too, most of all in your first games.
