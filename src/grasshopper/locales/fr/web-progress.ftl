## Am I getting better?

progress-newcomer = Novice
progress-like = Tu joues au niveau { $level }
progress-like-nearly = Tu joues au niveau { $level }, presque { $next }
progress-given-away =
    { $points ->
        [one] Sur tes { $games } dernières parties, de meilleurs choix t’auraient rapporté environ { $points } point de plus par partie.
       *[other] Sur tes { $games } dernières parties, de meilleurs choix t’auraient rapporté environ { $points } points de plus par partie.
    }
progress-a-game =
    { $points ->
        [one] Ici, environ { $points } point par partie t’échappe.
       *[other] Ici, environ { $points } points par partie t’échappent.
    }
progress-sure = Le niveau ne fait guère de doute.
progress-range = Tout reste possible entre { $low } et { $high }.
progress-stones-note = Chaque pierre montre combien de points ce robot aurait laissé filer à ta place. Moins, c’est mieux.
progress-part-bids = Annonces : { $level }
progress-part-cards = Jeu de la carte : { $level }
progress-trend-better = Oui, tu progresses !
progress-trend-worse = Ces temps-ci, tu perds plus de points
progress-trend-unclear = Pas de changement net pour l’instant
progress-trend-early = Trop tôt pour voir une tendance
progress-chart = Points perdus par partie : environ { $first } au début, environ { $last } récemment.
progress-chart-note = Chaque rond est une de tes parties : plus il est haut, mieux tu as joué. La ligne montre où tu vas. Plus sa bande verte est fine, plus j’en suis sûr.
progress-habit = Ton erreur la plus fréquente
progress-habit-high-bid = Tu annonces trop haut.
progress-habit-low-bid = Tu annonces trop bas.
progress-habit-zero = Tu joues une carte qui met ton zéro en danger.
progress-habit-play = Tu choisis la mauvaise carte quand tu joues pour des plis.
progress-habit-count = Erreurs de ce genre : { $count } sur { $all }
progress-habit-none = Je n’ai trouvé aucune vraie erreur dans ces parties !
progress-next = Tes prochains adversaires
progress-of = Les progrès de { $name }
who-plays = Qui joue ?
who-else = Quelqu’un d’autre
who-go = C’est moi
progress-working = Parties analysées : { $done } sur { $games }
progress-working-note = Inutile d’attendre ici. Ce qui est fait est conservé.
progress-wait = Je dois d’abord regarder quelques-unes de tes parties.
progress-too-few =
    Trop peu de parties pour le dire. Joues-en encore { $count ->
        [one] une
       *[other] environ { $count }
    } sans conseils ni coups repris, et je te dirai ton niveau.
progress-left-out =
    { $count ->
        [one] 1 partie n’est pas comptée
       *[other] { $count } parties ne sont pas comptées
    }
progress-out-hints = Avec un conseil : { $count }
progress-out-challenge = Défis, dont quelqu’un a choisi les cartes : { $count }
progress-out-practice = Avec un coup repris ou des cartes que quelqu’un connaissait : { $count }
progress-out-substitute = Quelqu’un d’autre a joué à une place : { $count }
progress-out-maybe-hints = On ignore si un conseil a été demandé : { $count }
progress-out-unavailable = Impossible à ouvrir : { $count }
progress-out-scoring = Avec un autre barème : { $count }
progress-note = Tes parties, comparées aux quatre robots.
rating-of = Cote de { $name }
rating-first = Première cote de { $name }
rating-change = Avec cette partie :
rating-next = Encore { $count } jusqu’au niveau { $level }
rating-top = Aucun robot n’est au-dessus de toi !
rating-early = Au début, elle bouge beaucoup.
rating-note = Elle monte quand tu marques plus que prévu contre ces adversaires. La chance la fait bouger aussi, surtout dans tes premières parties.
