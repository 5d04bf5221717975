## A club and its members

club-title = Club
club-about = Un club, c’est ta famille ou tes amis, avec le même historique sur chaque téléphone et des parties qui peuvent durer une semaine. Personne n’a besoin de compte ni de mot de passe.
club-keep = Garder cette tablée
club-keep-about = Un même historique pour tous, sur chaque téléphone
club-founded-here = Quelqu’un à cette table a fondé ce club. Rejoins-le !
club-found = Fonder un club
club-found-another = Fonder un autre club
club-name = Le nom du club
club-name-example = Les dimanches chez Mamie
club-name-missing = Donne un nom au club, s’il te plaît.
club-code-too = Le code ou le lien d’un club marche aussi ici.
club-invited = Ce club t’invite. Qui es-tu ?
club-i-am = Je suis { $name }
club-join = Rejoindre le club
club-already-member = Déjà membre ? Sur ton autre appareil, touche ton nom sous Membres, ou demande un nouveau lien à l’organisateur.
club-tab-play = Jouer
club-tab-history = Historique
club-tab-members = Membres
club-last-copy = Voici le club tel que tu l’as vu la dernière fois.
club-invite = Inviter quelqu’un
club-invite-about = Quiconque a ce lien ou ce code peut entrer.
club-invite-link = Le lien d’invitation
club-private-link = Le lien privé
club-qr = Le lien en code QR
club-or-type = Ou ouvre { $address }, choisis « Rejoindre par code » et écris :
club-organiser = Organise
club-here = Sur cet appareil
club-no-device = Pas encore d’appareil
club-add-here = Ajouter quelqu’un sur cet appareil
club-add-here-about = Pour un enfant, ou quelqu’un sans téléphone. Tu lui passeras cet appareil à son tour.
club-export = Tout télécharger
club-rename = Renommer le club
club-renew = Renouveler l’invitation
club-renew-about = L’ancien lien et l’ancien code cessent de marcher. Les membres restent.
club-delete = Supprimer le club
club-delete-about = { $name } et tout son historique disparaîtront, pour tous et pour de bon. Tu peux d’abord tout télécharger.
club-device = Ajouter un autre appareil
club-device-about = Qui ouvre ceci devient { $name } dans le club. Cela marche une fois, pendant { $minutes } min.
club-link = Remplacer un lien perdu
club-link-warning = { $name } reçoit un nouveau lien avec toutes ses parties et ses places. Ses appareils actuels perdent l’accès.
club-link-about = Donne ceci à { $name } et à personne d’autre. Qui l’a voit ses cartes et peut jouer à sa place.
club-promote = Nommer organisateur
club-demote = Retirer le rôle d’organisateur
club-merge = Fusionner avec un autre membre
club-merge-with = { $name } est la même personne que
club-merge-about = Les parties de { $name } compteront pour { $other }. C’est définitif.
club-drop = Retirer de cet appareil
club-drop-warning = { $name } reste dans le club. Sans autre appareil, seul un nouveau lien ou un lien de secours permet de revenir.
club-remove = Retirer du club
club-remove-warning = { $name } perd aussitôt l’accès au club et à toutes ses tables.
club-shut = Cet appareil ne peut plus l’ouvrir
club-lost-replaced = Le lien de cet appareil a été remplacé, ou son membre retiré. L’organisateur peut te donner un nouveau lien.
club-lost-deleted = Ce club n’est plus sur le serveur.
club-lost-unknown = Cet appareil n’appartient pas au club. Demande l’invitation, ou un nouveau lien si tu es membre.
club-forget = Oublier ce club
club-recovery = Lien de secours
club-recovery-about = Si tous les appareils oublient { $club }, ce lien permet à { $name } d’y revenir comme organisateur. Garde-le ailleurs et ne le montre à personne.
club-recovery-type = Ces lettres marchent sous « Rejoindre par code », même si l’adresse du serveur change :
club-recovery-kept = Je l’ai mis en lieu sûr
club-recovery-later = Plus tard
club-recovery-due = Enregistre-le ou imprime-le, pour pouvoir toujours revenir.
club-recovery-make = Créer un lien de secours
club-recovery-replaces = Un lien précédent ne peut pas être réaffiché. Il marche jusqu’à ce que tu en crées un autre.
club-recovery-first = { $name } organise le club et pourrait perdre l’accès pour de bon. Mets d’abord un lien de secours en lieu sûr.
club-recovery-helps = Un lien de secours continue de marcher. Si tu ne trouves pas le tien, crées-en un d’abord.
club-recovery-have = Si tu l’organises, écris ou colle ton lien de secours comme code.
club-remove-renews = L’invitation est renouvelée : son ancien lien et son ancien code cessent de marcher. Ses parties sont gardées, et tu peux réadmettre cette personne.
club-removed = Anciens membres
club-let-back = Réadmettre
club-let-back-about = { $name } redevient membre, avec toutes ses parties, et reçoit un nouveau lien.
club-load = Charger le fichier d’un club
club-load-about = Qui es-tu ? Tu organiseras le club, et les autres choisiront leur nom quand tu les inviteras.
club-load-other = Ce n’est pas un fichier complet venant de « Tout télécharger » d’un club.
club-uncredited = Cette partie ne compte pas pour { $names }, car un robot y a fait la plupart des choix.

## Playing

club-due = Tes clubs et tes tours
club-tables = Sur la table
club-no-tables = Aucune partie en cours.
club-new-game = Nouvelle partie
club-who-plays = Qui joue ?
club-bots = Robots
club-two-to-seven = Il faut de deux à sept joueurs, dont au moins un membre.

## The history

club-standings = Classement
club-no-games = Les parties aux tables du club comptent toutes seules.
club-no-daily = Les résultats de chacun apparaîtront ici.
club-earlier-games = Parties précédentes
club-figures = Moyenne : { $average }. Annonces justes : { $exact } sur { $rounds }.
club-figures-grasshoppers = Sauterelles : { $grasshoppers }.
club-duel-against = Contre
club-duel-won = Devant
club-duel-drawn = À égalité
club-duel-lost = Derrière
club-corrected = corrigée
club-corrected-by = Corrigée par { $name }. Les totaux d’avant : { $totals }.
club-remove-game = Retirer de l’historique
club-remove-game-about = Cette partie ne comptera pour personne tant qu’elle n’est pas remise. Tout le monde verra que tu l’as retirée.
club-taken-out-by = retirée par { $name }
club-former-member = un ancien membre
club-mark-hints = avec conseils
club-mark-substitute = avec remplaçant
club-bot-seat = { $name } (robot)
club-for-nobody = Un robot ou un invité a joué à ces places, qui ne comptent donc pour personne : { $names }.
club-put-back = La remettre
club-taken-out-games = Parties retirées
club-add-to = Ajouter à { $club }
club-add-games = Ajouter des parties
club-add-games-about = Les parties du bloc de scores, d’autres tables ou de fichiers ne comptent qu’une fois, même ajoutées plusieurs fois. Un nouveau nom devient membre.
club-add-files = Choisir des feuilles ou des parties
club-add-all = Tout ajouter
club-file-too-large = { $name } dépasse 1 Mo, c’est trop pour une feuille de scores.
club-game-counts = Cette partie y compte.
club-game-looks-like = Le club a une partie qui ressemble à celle-ci. Dis si c’est la même.
club-game-differs = Cette partie a aussi été modifiée sur un autre appareil. Choisis la bonne copie.
club-game-taken-out = Cette partie a été retirée du club et n’y compte pas.
club-game-waits = Elle attend sur cet appareil que le serveur soit joignable.
club-waiting-count = pas encore ajouté : { $count }
club-withdraw = Retirer de cette liste

## Slow games

slow-pace = Rythme
slow-pace-live = D’une traite
slow-pace-slow = Sur plusieurs jours
slow-about = Chacun joue quand il a un moment, et l’accueil montre où c’est ton tour. Les parties courtes conviennent le mieux.
slow-length =
    { house-rounds }, environ { $days ->
        [one] 1 jour
       *[other] { $days } jours
    } si un coup prend { $hours } heures
slow-since = Depuis ta dernière visite
slow-earlier-rounds = Les manches précédentes sont sur la feuille de scores.
slow-next = À toi dans une autre partie
slow-nothing-due = Rien à faire pour l’instant. Reviens plus tard.
slow-waited = On attend { $name } depuis { $time }.

## Notifications

push-switch = Me prévenir quand c’est mon tour
push-failed = Ce navigateur n’a pas pu s’inscrire aux notifications. Réessaie plus tard.
push-not-http = Les notifications de tour demandent une adresse https, et ce serveur n’a que http.
push-not-iphone = Un iPhone ou un iPad ne te prévient que depuis l’écran d’accueil : choisis Partager, puis Sur l’écran d’accueil, et ajoute cette app comme autre appareil.
push-not-browser = Ce navigateur ne peut pas te prévenir de ton tour.
push-not-server = Ce serveur n’envoie pas de notifications de tour. Son propriétaire peut les installer.
push-not-denied = Pour savoir quand c’est ton tour, autorise les notifications de ce site dans les réglages du navigateur.

## A club evening

evening-title = Soirée du club
evening-list = Soirées du club
evening-new = Organiser une soirée
evening-about = Toutes les tables ont les mêmes cartes, donc la chance s’annule, et on change de table à chaque partie. Tu n’as pas besoin de jouer.
evening-who = Qui est là ?
evening-table-size = Joueurs par table
evening-seating = Tables : { $tables }. Robots aux places libres : { $bots }.
evening-four-to-sixty = Il faut de 4 à 60 personnes pour une soirée.
evening-begin = Commencer la soirée
evening-running = En cours
evening-over = La soirée est finie
evening-call-off = Annuler la soirée
evening-call-off-about = Les parties finies restent dans l’historique. Celles en cours s’arrêtent et ne comptent pour personne.
evening-called-off = La soirée a été annulée
evening-no-game = Il n’y a pas de classement, car aucune partie n’a compté.
evening-left = a quitté
evening-table-gone = Cette table a été rangée, comme lorsqu’une soirée est annulée.
evening-game-of = Partie { $game } sur { $games }
evening-table = Table { $number }
evening-table-done = Terminé
evening-no-standings = Le classement viendra quand la première partie sera finie à toutes les tables.
evening-scoring = Tes points disent de combien tu as dépassé la moyenne de ceux qui avaient les mêmes cartes.
evening-still-playing =
    { $count ->
        [one] 1 table joue
       *[other] { $count } tables jouent
    } encore
evening-next-table = Vers ta prochaine table
evening-projector = Afficher au projecteur
evening-projector-about = Ce lien montre les tables et le classement. Il ne montre aucune carte et ne peut rien changer.
evening-projector-link = Le lien du projecteur
evening-projector-here = Ouvrir sur cet appareil
evening-change = Changer les joueurs ou les parties
evening-change-about = Les retardataires entrent à la partie suivante. Un robot remplace ceux qui partent.
evening-move-on = Débloquer
evening-move-on-about = Un robot joue les cartes jusqu’à ce que la personne reprenne sa place. S’il fait la plupart des choix, la partie ne compte pas pour elle.
evening-stand-in = Faire remplacer { $name } par un robot
evening-stand-in-all = Laisser des robots finir cette partie
