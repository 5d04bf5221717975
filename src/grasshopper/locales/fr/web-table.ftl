## Around the table

table-menu = Menu
table-players = Joueurs
table-trick = Le pli
table-hand = Tes cartes
table-trump = Atout
table-dealer = Donneur
table-leader = Entame
table-best = la plus forte pour l’instant
table-no-bid = pas encore d’annonce
table-points-short = { $points } pts
table-round-number = Manche { $round }
table-sum = Annoncé { $sum } sur { $tricks }
table-sum-over = { $count } de trop
table-sum-under = { $count } de moins
table-sum-even = pile poil
table-sum-spoken = Total des annonces : { $sum }. Plis dans cette manche : { $tricks }.
table-last-trick = Dernier pli
table-last-trick-of = Manche { $round } · Atout : { $trump }
table-no-last-trick = Aucun pli n’a encore été pris.
table-undo = Reprendre mon coup
table-undo-warning = La partie devient alors un entraînement et ne compte pas.
table-undo-yes = Reprendre
table-taken-back = Le coup est repris.
table-practice = Entraînement
table-practice-note = C’était une partie d’entraînement.

## The status line. $who is "you" when $name is the reader.

table-your-turn = À toi !
table-paused = La partie est en pause
table-blind-intro = À l’aveugle : personne ne regarde
table-to-guess = À l’aveugle : devine, 0 ou 1
table-blind-rule = Personne ne peut regarder sa carte
table-round-over = La manche { $round } est finie
table-deals =
    { $who ->
        [you] Tu distribues
       *[other] { $name } distribue
    }
table-to-bid =
    { $who ->
        [you] Combien de plis vas-tu prendre ?
       *[other] { $name } annonce
    }
table-to-lead =
    { $who ->
        [you] À toi d’entamer
       *[other] { $name } entame
    }
table-to-play =
    { $who ->
        [you] À toi : joue une carte
       *[other] { $name } joue
    }
table-to-reveal =
    { $who ->
        [you] Et ta carte est…
       *[other] { $name } retourne sa carte…
    }
table-takes =
    { $who ->
        [you] Tu prends le pli
       *[other] { $name } prend le pli
    }

## Bidding and playing

table-your-bid = Ton annonce
table-bid = Annoncer { $bid }
table-suggested = conseil
table-lifted = Carte soulevée : { $card }. Appuie encore pour la jouer.
table-bids-first = Tout le monde annonce d’abord. On joue les cartes ensuite.
table-wait = Ce n’est pas encore ton tour.
table-must-trump = On a entamé à l’atout, tu dois donc jouer un atout. Atout : { $trump }.

## After a round, and after the game

table-outcome-zero = Tu as tenu ton zéro !
table-outcome-kept = Dans le mille !
table-outcome-missed = Oups, une sauterelle !
table-outcome-off = Oups, raté !
table-grasshopper = une sauterelle
table-next-round = Manche suivante
table-to-podium = Qui a gagné ?
table-game-over = Fin de la partie
table-rematch = Revanche
table-download = Télécharger la partie

## Keyboard and screen reader

table-key-choose = Choisir une annonce ou une carte
table-key-switch = Passer des annonces à tes cartes
table-key-number = Choisir par le nombre
table-key-hurry = Passer la pause
table-ask-hand = Lire mes cartes
table-ask-trick = Lire le pli
table-ask-bids = Lire les annonces
table-ask-score = Lire le score
table-ask-round = Lire la manche, l’atout et le tour
table-said-round =
    Manche { $round } sur { $rounds }, avec { $cards ->
        [one] une carte
       *[other] { $cards } cartes
    }. Atout : { $trump }.
table-said-bid =
    { $who ->
        [you] Tu annonces { $bid }.
       *[other] { $name } annonce { $bid }.
    }
table-said-card =
    { $who ->
        [you] Tu joues le { $card }.
       *[other] { $name } joue le { $card }.
    }
table-said-stand-in =
    { $who ->
        [you] Un robot joue pour toi : { $move }.
       *[other] Un robot joue pour { $name } : { $move }.
    }
table-said-hand = Tes cartes : { $cards }.
table-said-no-hand = Tu n’as pas de carte en main.
table-said-trick = { $cards }. En tête : { $name }.
table-said-no-trick = Il n’y a pas de carte sur la table.
