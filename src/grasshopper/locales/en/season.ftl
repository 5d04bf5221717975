## A season's table, in the terminal and in the browser

season-everybody = Everybody
season-not-every-round = A game counts only for those who were there in every round, so not for { $names }.
season-no-place = Too few games for a place so far.
season-game-count =
    { $count ->
        [one] 1 game
       *[other] { $count } games
    }
season-clash = { $one } and { $other } both played in one game, and count as two people there ({ $game }).
season-column-name = Name
season-column-games = Games
season-column-wins = Wins
season-column-average = Average
season-column-exact = Exact bids
season-column-zeros = Kept zeros
season-column-grasshoppers = Grasshoppers
season-column-misses = Missed
season-column-rating = Rating
season-figures-under = The averages and these records are of games by these rules: { $rules }
season-record-highest-total = Highest total
season-record-widest-win = Widest win
season-record-most-wins-in-a-row = Most wins in a row
season-record-most-exact-in-a-row = Most exact bids in a row
season-record-highest-bid-made = Highest bid made
season-record-most-grasshoppers = Most grasshoppers in a game
