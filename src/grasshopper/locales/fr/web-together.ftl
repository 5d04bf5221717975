## Opening a table, and joining one

together-host-title = Jouer ensemble
together-host-text = Ouvre une table pour ta famille et tes amis. Ils la rejoignent sur leur téléphone, ou vous partagez cet appareil.
together-host = Ouvrir une table
together-your-name = Ton nom
together-name = Nom
together-name-missing = Écris un nom, s’il te plaît.
together-door-title = Rejoindre une partie
together-type-code = Rejoindre avec un code
together-code = Le code de la table
together-code-where = Six lettres. Demande-le à la personne qui a ouvert la table.
together-code-missing = Écris le code, s’il te plaît.
together-find = Trouver la table
together-invited = { $name } t’invite à jouer !
together-join = Rejoindre
together-full = Cette table est complète.
together-begun = Cette partie a déjà commencé.
together-over = Cette partie est terminée.
together-was-playing = Une de ces places est à toi ? Ouvre la partie sur l’appareil où tu jouais. S’il est perdu, { $name } peut te donner un nouveau lien.
together-watch = Regarder la table
together-late-text = Tu peux prendre la place d’un robot, avec ses cartes et ses points, si les autres sont d’accord.
together-late-which = Quelle place ?
together-late-ask = Demander à remplacer { $name }
together-late-waiting = On demande aux autres…
together-late-refused = Les autres préfèrent continuer ainsi.

## The lobby

together-lobby = Votre table
together-invite-title = Invite les autres
together-closed = Pour l’instant, seul cet ordinateur a accès au jeu. Invite les téléphones et les tablettes de la maison.
together-shut-out = Les téléphones n’ont pas accès au jeu.
together-invite = Inviter
together-open-title = Ouvrir le jeu au réseau de la maison ?
together-open-text = Tous les appareils du même Wi-Fi auront accès au jeu jusqu’à ce que tu l’arrêtes. Ne le fais que sur un réseau de confiance. Si ton ordinateur pose une question sur le pare-feu, autorise la connexion.
together-open = Oui, ouvrir
together-unreachable = Les autres appareils n’ont pas accès à ce jeu. Lance-le avec « --lan » pour les laisser entrer.
together-scan = Scanne ceci avec un téléphone
together-or-type = Ou ouvre { $address } et rejoins avec ce code :
together-qr = Code QR de l’invitation
together-link = Lien d’invitation
together-copy = Copier
together-copied = Le lien est copié.
together-copy-by-hand = Le lien est sélectionné. À toi de le copier.
together-share = Partager
together-players = Joueurs
together-players-and-host = Joueurs, pause et plus
together-add-bot = Ajouter un robot
together-add-here = Ajouter un joueur sur cet appareil
together-add-here-text = Vous vous passez l’appareil. Entre deux tours, un rideau cache les cartes.
together-add = Ajouter
together-move-up = Monter : { $name }
together-moved = { $name } a maintenant la place { $place }.
together-rules = Règles
together-youngest = Qui est plus jeune que les autres, et donne en premier ?
together-by-lot = Tirer au sort
together-length =
    { $cards ->
        [one] { house-rounds } à une carte
       *[other] { house-rounds }, jusqu’à { $cards } cartes
    }
together-hints = Qui peut demander des conseils ?
together-hints-note = Tout le monde voit qui y a droit.
together-clock = Temps par coup
together-clock-none = Sans limite
together-clock-seconds = { $seconds } s
together-clock-note = Quand le temps est écoulé, un robot joue ce coup-là.
together-clock-is =
    { $seconds ->
        [one] { $seconds } seconde par coup
       *[other] { $seconds } secondes par coup
    }
together-start = Lancer la partie
together-too-few = Il faut encore un joueur, ou un robot.
together-waiting = { $name } va bientôt lancer la partie.
together-host-away = { $name } n’est pas là. Après une minute et demie, quelqu’un d’autre ici devient l’hôte et peut lancer la partie.

## A seat

together-mark-you = Toi
together-mark-this-device = Cet appareil
together-mark-host = Hôte
together-mark-youngest = Donne en premier
together-mark-away = Pas là
together-mark-program = Un programme joue à cette place
together-mark-stand-in = Un robot prend le relais
together-mark-hints = A droit aux conseils
together-mark-new-link =
    { $count ->
        [one] A reçu un nouveau lien
       *[other] A reçu { $count } nouveaux liens
    }
together-options = Options : { $name }
together-level = Quel est son niveau ?
together-rename = Changer le nom
together-save = Enregistrer
together-make-host = Lui confier le rôle d’hôte
together-remove = Retirer de la table
together-remove-text = { $name } libère sa place, et peut revenir avec l’invitation.
together-leave = Quitter la partie
together-leave-text = Un robot continue pour { $name }. Tu peux revenir et reprendre ta place à tout moment.
together-stand-in = Laisser jouer un robot
together-no-program = C’est moi qui joue, pas un programme
together-take-back = Reprendre ma place
together-carry = Passer sur un autre appareil
together-seat-link-title = Lien privé : { $name }
together-seat-link-text = Scanne ceci avec l’autre appareil, ou ouvre le lien dessus. La partie continue avec la même place et les mêmes cartes.
together-seat-link-secret = Garde-le secret : qui a ce lien peut voir les cartes et les jouer.
together-seat-link = Lien privé
together-seat-qr = Code QR du lien privé
together-drop = Retirer la place de cet appareil
together-drop-text = Ne le fais que si la place est ouverte sur l’autre appareil. Sans son lien, seul l’hôte peut te faire revenir.
together-reissue = Nouveau lien pour un téléphone perdu
together-reissue-text = { $name } reçoit un nouveau lien privé, et l’ancien ne marche plus. Toute la table le voit.
together-reissue-yes = Créer un nouveau lien
together-seat-lost-title = Pas de place ici
together-lost-replaced = L’hôte a créé un nouveau lien pour cette place, celui-ci ne marche donc plus. Si c’est ta place, demande le nouveau lien.
together-lost-removed = Cette place n’existe plus à la table.
together-lost-unknown = Ce lien n’ouvre aucune place à cette table. Il en manque peut-être un morceau.
together-to-table = Aller à la table

## During the game

together-pause = Mettre en pause
together-resume = Reprendre
together-paused = La partie est en pause. Elle attendra autant que vous voulez.
together-end = Finir après la manche { $round }
together-play-on = Jouer toutes les manches quand même
together-ending = C’est la dernière manche.
together-delete = Supprimer cette partie
together-delete-text = La partie et son enregistrement sont supprimés pour tout le monde. C’est définitif.
together-delete-yes = Supprimer
together-seconds-left =
    { $seconds ->
        [one] Encore { $seconds } seconde
       *[other] Encore { $seconds } secondes
    }
together-pass = { $name }, à toi !
together-cards-of = Personne ne regarde, sauf { $name }.
together-undo-asks = On demande d’abord aux autres.
together-undo-move = { $name } reprend : { $move }.
together-undo-yes = Demander aux autres
together-proposal-take-back = { $name } aimerait reprendre son coup ({ $move }).
together-proposal-take-over = { $name } aimerait remplacer { $bot }.
together-undecided = On attend : { $names }
together-agree = D’accord
together-disagree = Non
together-show-cards = Voir mes cartes
together-cards-hidden = Toutes les cartes sont cachées. Tout le monde peut regarder.
together-rematch-ready = Une revanche t’attend.
together-rematch-join = Rejoindre la revanche
together-offline = Pas de connexion. Ta partie est à l’abri et reprendra toute seule au retour de la connexion.
together-online = La connexion est revenue.
together-gone-title = Table introuvable
together-gone = Aucune table n’a ce code. Il y a peut-être une faute dedans, ou la partie a été supprimée.
together-forget = Retirer de ma liste

## News

together-news-joined = { $name } a rejoint la table.
together-news-left = { $name } a quitté la table.
together-news-away = { $name } n’est pas là.
together-news-here = { $name } est de retour.
together-news-host = { $name } a maintenant le rôle d’hôte.
together-news-new-link = { $name } a reçu un nouveau lien de l’hôte. L’ancien ne marche plus.
together-news-stand-in = Un robot joue pour { $name }.
together-news-back = { $name } a repris sa place.
together-news-late = Le temps était écoulé : un robot a joué pour { $name }.
together-news-took-over = { $name } remplace maintenant { $bot }.
together-news-taken-back = { $name } a repris son coup.
together-news-move-stands = Le coup joué par { $name } est maintenu.
together-news-hints = { $name } peut maintenant demander des conseils.
together-news-no-hints = { $name } joue maintenant sans conseils.
together-news-resumed = La partie reprend.
together-news-not-ending = Finalement, toutes les manches seront jouées.

## Reactions

together-react = Dire quelque chose
together-says = { $name } : { $words }
together-reaction-hello = Coucou !
together-reaction-well-played = Bien joué !
together-reaction-wow = Waouh !
together-reaction-oops = Oups !
together-reaction-laugh = Ha ha !
together-reaction-thanks = Merci !

## The TV

together-tv = Afficher la table sur la télé
together-tv-text = Un grand écran montre le pli, les annonces et les scores, mais jamais une main. Les cartes restent sur les téléphones.
together-tv-type = Ouvre cette adresse dans le navigateur de la télé :
together-tv-link = Lien pour la télé
together-tv-here = L’ouvrir ici dans un nouvel onglet
together-tv-title = Viens jouer avec nous !
together-free-seat = Toi ?
