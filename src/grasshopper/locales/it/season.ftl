## A season's table, in the terminal and in the browser

season-everybody = Tutti
season-not-every-round = Una partita conta solo per chi c’era in ogni mano, quindi non per { $names }.
season-no-place = Ancora troppo poche partite per un posto in classifica.
season-game-count =
    { $count ->
        [one] 1 partita
       *[other] { $count } partite
    }
season-clash = { $one } e { $other } hanno giocato nella stessa partita, e lì contano come due persone ({ $game }).
season-column-name = Nome
season-column-games = Partite
season-column-wins = Vittorie
season-column-average = Media
season-column-exact = Dich. esatte
season-column-zeros = Zeri riusciti
season-column-grasshoppers = Cavallette
season-column-misses = Mancate
season-column-rating = Rating
season-figures-under = Le medie e questi record sono delle partite con queste regole: { $rules }
season-record-highest-total = Totale più alto
season-record-widest-win = Vittoria più netta
season-record-most-wins-in-a-row = Più vittorie di fila
season-record-most-exact-in-a-row = Più dichiarazioni esatte di fila
season-record-highest-bid-made = Dichiarazione riuscita più alta
season-record-most-grasshoppers = Più cavallette in una partita
