## The start page

start-tagline = Annonce combien de plis tu prendras. Le mieux, c’est aucun !
start-name = Ton prénom
start-quick = Partie rapide
start-custom = Partie sur mesure
start-rating = Cote
start-daily-note = Battras-tu le champion ?
start-streak =
    { $count ->
        [one] 1 jour de suite
       *[other] { $count } jours de suite
    }
start-mistakes = Mes erreurs
start-mistakes-note = { $count } à résoudre
start-group-alone = En solo, contre des robots
start-group-together = Entre amis
start-group-learn = Apprendre et progresser
start-group-real = Avec de vraies cartes
start-door-host = Jouer ensemble
start-door-join = Rejoindre par code
start-door-paste = Rejoindre par un lien
start-door-challenge = Ouvrir un défi
start-door-tutorial = Apprendre à jouer
start-door-rules = Règles
start-door-practice = Entraînement
start-door-daily = Donne du jour
start-challenge = Défi
start-door-review = Analyse
start-door-progress = Est-ce que je progresse ?
start-door-pad = Bloc de scores
start-door-season = Saison

## This browser's games

start-unfinished = Reprendre
start-finished = Parties terminées
start-in-lobby = En attente du départ
start-resume = Manche { $round } sur { $rounds }
start-waits-turn = À toi de jouer
start-waits-clock = À toi : le temps presse
start-waits-question = Une question pour toi
start-paused = En pause
start-rematch = Une revanche attend
start-lost-gone = N’est plus sur le serveur
start-lost-refused = Ce n’est plus ta place
start-lost-damaged = Endommagée sur le serveur
start-unreachable = Le serveur est injoignable : ses parties ont pu avancer.
start-review = Analyser cette partie
start-show-more = Voir plus
start-forget = Retirer cette partie
start-forget-warning = Ce navigateur oubliera la partie et ta place, et la saison ne la comptera plus. Les autres gardent la leur.
start-forget-confirm = Retirer

## A custom game

start-bot = Robot { $number }
start-first-dealer = Qui distribue en premier ? (Le ou la plus jeune)
start-by-lot = Tirer au sort
start-deal = Distribuer
