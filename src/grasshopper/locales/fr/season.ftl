## A season's table, in the terminal and in the browser

season-everybody = Tout le monde
season-not-every-round = Une partie ne compte que pour ceux qui étaient là à chaque manche, donc pas pour { $names }.
season-no-place = Pas encore assez de parties pour être classé.
season-game-count =
    { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }
season-clash = { $one } et { $other } ont joué dans une même partie, et y comptent comme deux personnes ({ $game }).
season-column-name = Nom
season-column-games = Parties
season-column-wins = Victoires
season-column-average = Moyenne
season-column-exact = Annonces justes
season-column-zeros = Zéros tenus
season-column-grasshoppers = Sauterelles
season-column-misses = Ratées
season-column-rating = Cote
season-figures-under = Les moyennes et ces records sont ceux des parties jouées ainsi : { $rules }
season-record-highest-total = Meilleur total
season-record-widest-win = Plus large victoire
season-record-most-wins-in-a-row = Le plus de victoires d’affilée
season-record-most-exact-in-a-row = Le plus d’annonces justes d’affilée
season-record-highest-bid-made = Plus haute annonce réussie
season-record-most-grasshoppers = Le plus de sauterelles en une partie
