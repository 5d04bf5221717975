## Hints

hint-ask = Conseil
hint-not-now = Demande-moi quand c’est ton tour.
hint-thinking = Je réfléchis…
hint-preparing = Le premier conseil après une installation ou une mise à jour peut prendre quelques minutes. Tu peux continuer à jouer.
hint-play = Joue ceci : { $card }.
hint-bid = Annonce { $bid }.
hint-chances-shown = % = chances de réussir l’annonce
hint-chances-bold = % = chances de réussir l’annonce. La plus sûre ne rapporte pas toujours le plus.
hint-chances = Chances de réussir chaque annonce :

## The review

review-title = Analyse
review-note = Vois où une partie s’est jouée.
review-welcome = Choisis une partie, et je te montre le meilleur coup à chaque tour. Je n’utilise que ce que tu pouvais savoir.
review-game-note =
    { $players } · { $count ->
        [one] { $count } manche
       *[other] { $count } manches
    }
review-open-file = Ouvrir un fichier de partie
review-opening = Ouverture de la partie…
review-seat = Joueur
review-progress = Je réfléchis : { $done } sur { $rounds } manches
review-ready = L’analyse est prête.
review-good-choices = { $good } choix sans faute sur { $choices }.
review-instead = { $move } → { $best }
review-practise =
    { $count ->
        [one] Retravailler 1 erreur
       *[other] Retravailler { $count } erreurs
    }
review-luck-note = La chance, c’est tout ce qui ne dépendait pas du joueur : les cartes et le jeu des autres.
review-every-choice = Tous les choix
review-at-bidding = Manche { $round }, annonces
review-at-trick = Manche { $round }, pli { $trick }
review-previous = Un pas en arrière
review-next = Un pas en avant
review-previous-round = Manche précédente
review-next-round = Manche suivante
review-next-mistake = Erreur suivante
review-open-cards = Toutes les cartes visibles
review-not-yet = Je n’en suis pas encore à cette manche.
review-not-played = La partie s’est arrêtée ici.
review-no-choice = Il n’y avait pas le choix ici.
review-was-best = Le meilleur choix : { $move }.
review-was-fine = Un bon choix : { $move }. Rien n’est nettement mieux.
review-was-fine-but = Tout aussi bien : { $move }. Le conseil de la règle : { $advised }.
review-was-worse = { $verdict }. Avec { $best }, c’était { $loss } pt de plus.
review-what-if = Et si… ?
review-what-if-note = Reprends d’ici avec les mêmes cartes et essaie autre chose. Ça compte comme entraînement.
review-opponents = Robots aux autres places
review-play-on = Reprendre

## A position

review-trump = Atout : { $colour }
review-lead-bidder = La plus forte annonce entame toujours
review-lead-winner = Qui prend un pli entame le suivant
review-place-no-bid = { $name } : pas encore d’annonce.
review-place-bid = { $name } : annonce { $bid }.
review-place-card = { $name } : { $card }. Annonce { $bid }, plis déjà pris { $taken }.
review-no-card = pas encore de carte
review-best-card = Meilleure carte sur la table.
review-hand = Main
review-bids = Annonces
review-bid = annonce { $bid }
review-not-allowed = interdit
review-chosen = choisi
review-worth = points attendus { $points }, chances de réussir l’annonce { $chance }
review-legend = Points attendus, et chances de réussir l’annonce

## Puzzles

practice-title = Entraînement
practice-welcome = Chaque énigme a une réponse nettement meilleure. Sauras-tu la trouver ?
practice-tutorial-note = Je te montre le jeu en cinq minutes.
practice-course-zero = Tiens ton zéro
practice-course-bid = Trouve l’annonce
practice-course-play = Réussis ton annonce
practice-course-mine = Mes erreurs
practice-zero-note = Quelle carte t’évite les ennuis ?
practice-bid-note = Combien de plis vaut cette main ?
practice-play-note = Quelle carte te donne juste assez de plis ?
practice-mine-note = Tirées des parties analysées de { $name }. En attente : { $count }
practice-mine-none = Aucune erreur en attente. Analyse une de tes parties, et je les rassemblerai ici.
practice-ask-zero = Tu as annoncé 0. Quelle carte joues-tu ?
practice-ask-bid = Qu’annonces-tu ?
practice-ask-play = Quelle carte joues-tu ?
practice-earlier = Plis précédents
practice-right = C’est ça !
practice-wrong = Pas tout à fait. Avec { $best }, c’est { $loss } pt de plus.
practice-next = Énigme suivante
practice-thinking = J’en cherche une bonne…
practice-score = Réussies : { $solved } sur { $tried } · D’affilée : { $streak } · Record : { $longest }

## The daily deal

daily-title = Donne du jour
daily-about = Aujourd’hui, tout le monde joue ici les mêmes { $rounds } manches contre { $opponents }. Le robot champion joue aussi à ta place, sans en voir plus que toi.
daily-champion = Champion
daily-champion-playing = Le champion joue encore.
daily-to-beat = Voilà le score à battre.
daily-ahead =
    Tu bats le champion de { $points ->
        [one] 1 point
       *[other] { $points } points
    } !
daily-level = Tu fais jeu égal avec le champion !
daily-behind =
    Le champion a { $points ->
        [one] 1 point
       *[other] { $points } points
    } d’avance. Nouvelles cartes demain !
daily-not-counted = Cette partie ne compte pas.
daily-caveat-second-try = C’est un deuxième essai avec les mêmes cartes.
daily-caveat-ended-early = Elle a été arrêtée avant la fin.
daily-caveat-substitute = Quelqu’un d’autre a joué à une place.
daily-caveat-hints = Les conseils étaient activés.
daily-caveat-practice = Un coup a été repris.
daily-name = Ton nom
daily-play = Jouer les cartes du jour
daily-resume = Continuer la partie
daily-again = Les rejouer, juste pour s’entraîner
daily-history = Donnes du jour jouées ici
daily-day = Jour
daily-streak-open =
    { $count ->
        [one] Jouée hier. Continue !
       *[other] { $count } jours de suite. Continue !
    }
daily-share = Partager mon résultat
daily-share-help = On y voit les annonces que tu as tenues, mais aucune carte.
daily-share-score = { $name } { $points }, champion { $champion }
daily-share-alone = { $name } { $points }

## Challenges, and the champion with one's cards

challenge-title = Joue mes cartes
challenge-send = Défier quelqu’un
challenge-answer = Renvoyer mon résultat
challenge-send-help = Qui ouvre ce lien joue tes cartes contre les mêmes robots, puis voit les deux résultats côte à côte.
challenge-make-link = Créer le lien
challenge-answer-help = Envoie ce lien à la personne qui t’a lancé le défi. Elle y verra les deux résultats côte à côte.
challenge-local = Cette adresse ne marche que sur cet ordinateur. Ailleurs, colle le lien dans Grasshopper.
challenge-paste = Colle le lien que tu as reçu
challenge-open = Ouvrir
challenge-no-link = Ce texte ne contient aucun lien de défi.
challenge-from = Un défi de { $name }
challenge-result = { $name } a joué tes cartes
challenge-compare = Comparer avec :
challenge-about =
    { $count ->
        [one] La même manche, avec les mêmes cartes et robots : { $opponents }.
       *[other] Les mêmes { $count } manches, avec les mêmes cartes et robots : { $opponents }.
    }
challenge-own = Ce sont tes propres cartes. Envoie le lien à quelqu’un !
challenge-play = Jouer ces cartes
challenge-terms = Aucun coup ne peut être repris, et ta cote ne bouge pas.
challenge-is-daily = Ce sont les cartes de la donne du jour : elle compte donc aussi comme la tienne.
challenge-ahead =
    { $points ->
        [one] { $name } a 1 point d’avance.
       *[other] { $name } a { $points } points d’avance.
    }
challenge-level = Égalité !
challenge-so-far = Une partie a été arrêtée plus tôt, on compte donc jusqu’à la manche { $round }.
challenge-helped = { $name } a eu de l’aide, ou connaissait les cartes.
challenge-rounds = Manche par manche
challenge-round = Manche
challenge-line = Annonce { $bid }, plis { $tricks }, points :
challenge-legend = Entre parenthèses l’annonce, puis les plis, puis les points.
replay-title = Le champion avec ces cartes
replay-about = Le champion prend cette place, et n’en voit pas plus que le joueur.
replay-begin = Faire jouer le champion
replay-against = Ses adversaires : { $opponents }.
replay-watch = Voir pli par pli
