## A season's table, in the terminal and in the browser

season-everybody = Alle
season-not-every-round = Eine Partie zählt nur für alle, die in jeder Runde dabei waren, also nicht für { $names }.
season-no-place = Noch zu wenige Partien für einen Platz.
season-game-count =
    { $count ->
        [one] 1 Partie
       *[other] { $count } Partien
    }
season-clash = { $one } und { $other } haben in einer Partie beide mitgespielt und zählen dort als zwei Personen ({ $game }).
season-column-name = Name
season-column-games = Partien
season-column-wins = Siege
season-column-average = Schnitt
season-column-exact = Treffer
season-column-zeros = Null gehalten
season-column-grasshoppers = Grashüpfer
season-column-misses = Verfehlt
season-column-rating = Wertung
season-figures-under = Die Schnitte und diese Rekorde gelten für Partien nach diesen Regeln: { $rules }
season-record-highest-total = Höchste Punktzahl
season-record-widest-win = Größter Vorsprung
season-record-most-wins-in-a-row = Die meisten Siege in Folge
season-record-most-exact-in-a-row = Die meisten Treffer in Folge
season-record-highest-bid-made = Höchste erfüllte Ansage
season-record-most-grasshoppers = Die meisten Grashüpfer in einer Partie
