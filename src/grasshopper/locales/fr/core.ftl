illegal-game-over = la partie est terminée
illegal-not-a-move = { $move } n’est ni une annonce ni une carte comme R7
illegal-bid-first = tout le monde annonce avant qu’une carte soit jouée
illegal-bids-closed = les annonces sont faites, il faut jouer une carte
illegal-bid-range = une annonce va de 0 au nombre de cartes en main, ici { $size }, donc { $bid } n’est pas permis
illegal-bids-add-up = la personne qui donne ne peut pas annoncer { $bid }, car le total des annonces égalerait le nombre de cartes, { $size }
rules-number = « { $field } » doit être un nombre entier de { $lowest } à { $highest }
rules-choice = « { $field } » doit être { $one } ou { $other }
rules-hands-list = « hands » doit être une liste de 1 à { $highest } nombres de cartes
rules-blind-size = « blind » demande une dernière manche de 1 carte, et non { $size }
rules-not-an-object = « { $field } » doit être un objet JSON
rules-unknown = cette version de Grasshopper ne connaît pas la règle { $found }
rules-flag-differs = --{ $flag } contredit --rules, qui donne { $found }. N’indique que l’un des deux.
rules-option = --rules : { $cause }
illegal-not-in-hand = on ne peut jouer qu’une carte de sa main, et { $card } n’y est pas
illegal-must-trump = l’entame est un atout, donc qui a un atout doit en jouer un, et { $card } n’en est pas un

name-empty = Écris un nom.
name-too-long = Un nom peut avoir { $limit } caractères au plus.
name-has-controls = Un nom ne peut pas contenir de caractères de contrôle.

file-missing = Le fichier { $path } n’existe pas.
file-unreadable = Impossible de lire { $path } : { $cause }.
file-too-large = Le fichier dépasse la limite de { $limit } octets.
file-too-deep = Les données dépassent la limite de { $limit } niveaux d’imbrication.
file-empty = Le fichier est vide.
file-not-unicode = Le fichier n’est pas du texte Unicode. Enregistre-le en UTF-8 et réessaie.
file-not-json = Le fichier est abîmé ou n’est pas du JSON : voir ligne { $line }, colonne { $column }.
file-number-too-long = Le fichier contient un nombre beaucoup trop long.
file-key-twice = Le champ « { $key } » figure deux fois, avec des valeurs différentes.
missing-extra = Il faut pour cela l’extension « { $extra } ». Dans le dossier du projet, lance : pip install ".[{ $extra }]"
system-failure = Le système a refusé : { $cause }

record-wrong-format = Ce n’est pas un relevé de partie : son « format » devrait être « { $format } ».
record-newer = Ce relevé est en version { $found }, et ce Grasshopper lit jusqu’à la version { $known }. Mets Grasshopper à jour.
record-in-round = Manche { $round } : { $cause }
record-at-bid = Manche { $round }, annonce ({ $player }) : { $cause }
record-at-trick = Manche { $round }, pli { $trick }, { $player } : { $cause }
record-field-missing = il manque au relevé le champ « { $field } »
record-needs-object = « { $field } » devrait contenir un objet, et non { $found }
record-needs-list = « { $field } » devrait contenir une liste, et non { $found }
record-needs-seats = « { $field } » demande une entrée pour chacun des { $seats } joueurs, et en a { $found }
record-needs-number = « { $field } » devrait être un entier de { $lowest } à { $highest }, et non { $found }
record-no-card = { $found } n’est pas une carte ; une carte s’écrit R, Y, G ou B avec un nombre de 1 à 20
record-no-name = « players » devrait contenir des noms, et non { $found }
record-player-count = Une partie se joue de { $lowest } à { $highest } joueurs, et ce relevé en a { $found }.
record-hand-size = le nombre de cartes par main est { $size }, mais { $player } en a { $found }
record-card-twice = { $card } (main : { $player }) est distribuée deux fois
record-bid-out-of-turn = on annonce à tour de rôle depuis la gauche du donneur, et { $player } n’a pas encore annoncé
record-too-many-rounds = Le relevé a { $found } manches, et ses règles en permettent { $limit }.
record-too-many-plays = Manche { $round } : { $found } cartes sont jouées, alors que { $limit } seulement ont été distribuées.
record-round-unfinished = La manche { $round } n’est pas finie, et pourtant une autre la suit.

result-round = Manche
result-start = Départ
result-legend = Chaque case donne (annonce) plis et les points. Un moins après les points est une sauterelle.
result-legend-plain = Chaque case donne (annonce) plis et les points.
result-grasshoppers = Sauterelles
result-misses = Ratées
result-total = Total
result-winners =
    { $count ->
        [one] { $names } gagne.
       *[other] { $names } se partagent la victoire.
    }
result-unfinished = La partie n’est pas terminée.
