## The pad's first page

pad-title = Bloc de scores
pad-intro = Vous jouez avec de vraies cartes, et je fais les comptes.
pad-new-game = Nouvelle partie
pad-go-on = Reprendre
pad-earlier = Parties précédentes
pad-show-more = Voir plus
pad-companies = Groupes précédents
pad-other-company = Autre groupe
pad-names = Joueurs
pad-names-order = dans le sens des aiguilles d’une montre
pad-name-of = Joueur { $number }
pad-name-twice = { $name } est déjà là. Donne un nom différent à chacun.
pad-add-player = Ajouter un joueur
pad-remove-player = Retirer le joueur { $number }
pad-youngest = Le ou la plus jeune donne en premier
pad-start = Commencer
pad-install = Installer l’application
pad-working = Un instant…

## A round

pad-round-of = Manche { $round }/{ $count }
pad-deal =
    { $count ->
        [one] { $count } carte chacun
       *[other] { $count } cartes chacun
    }
pad-blind = À l’aveugle !
pad-blind-how = Une carte chacun, sans regarder.
pad-deals = { $name } donne
pad-leads = { $name } entame
pad-leads-first = { $name } entame d’abord
pad-bids-so-far = déjà { $sum } sur { $size }
pad-bids-over = { $count } de trop
pad-bids-under = { $count } de moins
pad-bids-even = pile poil
pad-column-bid = Ann.
pad-column-tricks = Plis
pad-column-points = Points
pad-column-total = Total
pad-cell-bids = { $name }, annonce :
pad-cell-tricks = { $name }, plis :
pad-ahead = en tête
pad-ask-bids = { $name }, ton annonce ?
pad-ask-tricks = { $name }, combien de plis ?
pad-ask-taker = Qui prend le pli { $number } sur { $size } ?
pad-mark-tricks = Pli par pli
pad-tricks-add-up = Le compte est bon.
pad-tricks-do-not-add-up = Recomptez !
pad-tricks-mismatch = Les plis font { $sum } au lieu de { $size }. Touche la case à corriger.
pad-accept = Manche suivante
pad-accept-last = Au podium
pad-undo = Annuler le dernier geste
pad-undone = Annulé : { $what }
pad-redo = Rétablir
pad-redone = Rétabli : { $what }
pad-step-accept = la fin de la manche { $round }
pad-step-correction = la correction de la manche { $round }
pad-key-digits = Écrire ce nombre ; pli par pli, marquer un pli pour le joueur de cette ligne
pad-key-ten = Écrire 10
pad-key-totals = Faire lire les totaux par le lecteur d’écran
pad-key-sheet = Afficher ou quitter la feuille de scores

## A game

pad-sheet-help = Touche une case pour la corriger.
pad-correct = Corriger la manche { $round }
pad-corrected = La manche { $round } est corrigée.
pad-save = Enregistrer
pad-more = Plus
pad-this-game = Cette partie
pad-edit = Noms, règles et date
pad-seating = Qui est assis où
pad-seating-help = Dans le sens des aiguilles d’une montre. Chacun garde ses points.
pad-seating-from = On arrive ou on part dès la manche { $round }. Qui part ne peut pas gagner.
pad-seating-count = Manche { $round } : il faut de { $lowest } à { $highest } personnes à la table.
pad-seating-took-tricks = { $name } a des plis à la manche { $round }. Corrige d’abord cette manche.
pad-seating-mend = Corriger les manches précédentes
pad-first-round = Première manche
pad-last-round = Dernière manche
pad-added-bid = Annonce à la manche { $round }, sans pli réalisé
pad-leaves = Part
pad-stays = Reste
pad-remove = Retirer
pad-move-up = Monter { $name }
pad-move-down = Descendre { $name }
pad-starts-on = Points de départ
pad-share = Partager par lien
pad-share-help = Toute la partie est dans le lien. Qui l’ouvre peut l’ajouter à sa saison.
pad-share-local = Cette adresse ne marche que sur cet ordinateur. Ailleurs, mets la partie du lien dès le # après l’adresse de l’autre bloc.
pad-shared-add = Ajouter à ma saison
pad-shared-damaged = Ce lien est incomplet, ou vient d’un Grasshopper plus récent. Redemande-le.
pad-length-misfit = Les manches déjà écrites ne vont pas avec ces donnes.
pad-print = Imprimer
pad-export = Exporter en CSV
pad-end-now = Arrêter la partie ici
pad-resume = Continuer quand même
pad-delete = Supprimer cette partie
pad-delete-question = La partie disparaîtra de ce navigateur et de la saison. C’est définitif.
pad-delete-yes = Supprimer
pad-final-score = Score final
pad-ended-early =
    { $count ->
        [one] Arrêtée après { $count } manche.
       *[other] Arrêtée après { $count } manches.
    }
pad-again = Rejouer
pad-game-gone = Cette partie n’est pas dans ce navigateur.
pad-changed-elsewhere = Cette partie a changé dans un autre onglet. Jette un œil, puis recommence.
pad-cannot-store = Ce navigateur refuse d’enregistrer la partie. Garde cette page ouverte, et exporte la feuille sous « Plus » avant de la fermer.
pad-no-room = Ce navigateur refuse d’enregistrer davantage.

## Paper

pad-paper = Feuilles vierges
pad-paper-preview = La feuille telle qu’elle sera imprimée
pad-paper-date = Date
pad-paper-cards = Cartes
pad-paper-scoring = Annonce 0 et aucun pli : { $zero }. Annonce juste : { $kept }. Sinon : { $missed }.
pad-paper-grasshopper = Elle se note par un moins (2-), et coûte { $cost } à la fin.
pad-length-of =
    { $count ->
        [one] { house-rounds }, { $count } carte
       *[other] { house-rounds }, jusqu’à { $count } cartes
    }

## Files

pad-files = Import et sauvegarde
pad-import = Importer des parties
pad-import-help = Des feuilles de scores en CSV ou Excel (.xlsx), ou des parties enregistrées.
pad-import-help-csv = Des feuilles de scores enregistrées en CSV, ou des parties enregistrées.
pad-import-choose = Choisir des fichiers
pad-import-open = Ouvrir la partie
pad-import-is-backup = C’est une sauvegarde : utilise « Charger une sauvegarde » ci-dessous.
pad-import-example = Par exemple, un nom au-dessus de l’annonce et des plis. Une colonne par personne convient aussi, avec les points (20, 11, 2-) ou annonce/plis (1/2).
pad-import-template = Enregistrer un modèle
pad-import-bid-first = L’annonce d’abord
pad-import-tricks-first = Les plis d’abord
pad-import-ignore-points = Compter d’après les annonces et les plis
pad-import-which-day = { $names } : quel jour était-ce ?
pad-copy-differs = Cette partie a été modifiée à deux endroits. Quelle copie est la bonne ?
pad-copy-alike = Deux parties ressemblent à la même soirée. En attendant ta réponse, une seule compte.
pad-copy-here = Celle qui compte
pad-copy-other = L’autre
pad-copy-keep = Garder celle qui compte
pad-copy-replace = Prendre l’autre
pad-copy-keep-both = Ce sont deux parties
pad-copy-kept = La partie reste comme elle était.
pad-copy-replaced = L’autre copie l’a remplacée.
pad-copy-both = Les deux parties sont gardées.
pad-copy-deleted = Cette partie a été supprimée à un endroit et modifiée à un autre. En attendant ta réponse, elle reste supprimée.
pad-copy-stay-deleted = La laisser supprimée
pad-copy-stays-deleted = La partie reste supprimée.
pad-was-deleted = Cette partie a été supprimée et le reste, sauf si tu la veux.
pad-bring-back = La récupérer
pad-brought-back = La partie est de retour.
pad-copy-too-late = La partie a changé depuis : impossible d’annuler.
pad-copy-more = Questions suivantes : { $count }
pad-answer-first = Cette partie pourra de nouveau être modifiée quand tu auras choisi la bonne copie.
pad-differs-cell = Manche { $round }, { $name }
pad-differs-present = À la table
pad-differs-rounds = Manches jouées
pad-differs-ended = Arrêtée plus tôt
pad-differs-lead = Qui entame
pad-differs-lead-bidder = la plus haute annonce
pad-differs-lead-winner = qui prend le pli
pad-games-added =
    { $count ->
        [0] Aucune nouvelle partie : tout était déjà là.
        [one] { $count } partie ajoutée.
       *[other] { $count } parties ajoutées.
    }
pad-games-updated =
    { $count ->
        [one] { $count } partie a été modifiée ou supprimée, comme elle l’a été ailleurs.
       *[other] { $count } parties ont été modifiées ou supprimées, comme elles l’ont été ailleurs.
    }
pad-games-older =
    { $count ->
        [one] { $count } partie est plus récente ici et reste telle quelle.
       *[other] { $count } parties sont plus récentes ici et restent telles quelles.
    }
pad-nothing-changed = Rien n’a été modifié.
pad-move = Sauvegarde
pad-move-help = Tes parties ne sont que dans ce navigateur. Sauvegarde-les toutes dans un fichier, à garder ou à charger sur un autre appareil. Aucune partie ne compte deux fois.
pad-move-private = Le fichier contient aussi tes places aux tables : garde-le en famille.
pad-save-all = Tout sauvegarder
pad-load-all = Charger une sauvegarde
pad-load-not-ours = Ce fichier ne vient pas de « Tout sauvegarder ».
pad-load-newer = Ce fichier vient d’un Grasshopper plus récent. Fais d’abord la mise à jour.
pad-load-damaged = Ce fichier est endommagé.

## The season

pad-season = Saison
pad-season-empty = Aucune partie n’est encore finie. Les parties du bloc et celles jouées à l’écran comptent toutes ici.
pad-season-company = Groupe
pad-season-bots = Compter aussi les robots
pad-season-per-round = { $points }/manche
pad-season-chart = La cote au fil du temps
pad-season-rating-help = Les personnes partent de 1000, et la cote des quatre robots ne change jamais. Une large avance sur de bons joueurs rapporte le plus.
pad-season-records = Records
pad-season-left-out = Hors de la saison
pad-season-unfinished = Cette partie s’arrête après la manche { $round } sur { $count }. Elle comptera dans la saison une fois terminée.
pad-merge = Une personne, deux noms ?
pad-merge-spelling = Ce nom
pad-merge-name = compte comme
pad-merge-go = Fusionner
pad-merged = { $spelling } compte comme { $name }.
pad-unmerge = Séparer
pad-rename = Renommer quelqu’un
pad-rename-whom = Nom actuel
pad-rename-to = Nouveau nom
pad-renamed = { $former } s’appelle maintenant { $name }.
pad-forget-name = Oublier « { $former } »
