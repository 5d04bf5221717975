terminal-motto = Annonce tes plis, vise le zéro, n'attrape pas la sauterelle.
terminal-default-name = Joueur
terminal-you = toi
terminal-new-game = Nouvelle partie
terminal-start = Distribuer
terminal-setup-name = Ton nom
terminal-setup-bot = Robot { $number }
terminal-setup-nobody = personne
terminal-setup-length = Durée
terminal-setup-lead = Qui entame
terminal-setup-dealer = Premier donneur
terminal-setup-by-lot = tiré au sort
terminal-setup-speed = Vitesse
terminal-speed-slow = lente
terminal-speed-normal = normale
terminal-speed-fast = rapide
terminal-length =
    { $rounds } manches, { $cards ->
        [one] une carte chacun
       *[other] jusqu'à { $cards } cartes
    }
terminal-own-deals = tes propres donnes ; manches : { $rounds }
terminal-level-random = hasard
terminal-level-zero = zéro
terminal-level-beginner = débutant
terminal-level-casual = amateur
terminal-level-expert = expert
terminal-level-champion = champion
terminal-level-program = programme
terminal-lead-bidder = La plus forte annonce entame chaque pli
terminal-lead-winner = Qui prend un pli entame le suivant
terminal-bot-count = --bot est donné { $found } fois. Donne-le une fois, ou une fois par place de robot (ici { $seats }).
terminal-no-such-dealer = --dealer doit être une place de 0 à { $highest }.
terminal-saved-games = Tu peux reprendre une partie enregistrée :
terminal-saved-game = { $name } : manche { $round } sur { $rounds }, { $players } joueurs, total { $total }
terminal-saved = La partie est enregistrée. Pour la reprendre : grasshopper play
terminal-not-saved = La partie n'est pas enregistrée : { $cause }
terminal-record-kept = Le relevé de la partie terminée est dans { $path }
terminal-record-uses = Ouvre-le avec « grasshopper replay FILE » ou « grasshopper review FILE --seat { $seat } ».
terminal-save-unusable = Une partie enregistrée ne s'ouvre pas ; elle est conservée dans { $path } : { $cause }
terminal-save-field = son champ « { $field } » est abîmé
terminal-save-newer = elle vient d'un Grasshopper plus récent. Mets Grasshopper à jour.
terminal-save-own-bot = il lui faut son propre robot. Lance : grasshopper play --bot { $name }
terminal-colour-red = rouge
terminal-colour-yellow = jaune
terminal-colour-green = vert
terminal-colour-blue = bleu
terminal-round =
    Manche { $round } sur { $rounds }, { $cards ->
        [one] une carte
       *[other] { $cards } cartes
    }
terminal-round-blind = Manche { $round } sur { $rounds }, la manche à l'aveugle
terminal-blind = Personne ne regarde sa carte. Annonce 0 ou 1, et croise les doigts !
terminal-bids-so-far = Déjà annoncé : { $bids } sur { $tricks }
terminal-bids-over = Annonces : { $bids } sur { $tricks }, trop
terminal-bids-under = Annonces : { $bids } sur { $tricks }, trop peu
terminal-bids-even = Annonces : { $bids } sur { $tricks }, pile
terminal-bids = { $name } annonce { $bid }.
terminal-leads = { $name } entame.
terminal-plays = { $name } joue { $card }.
terminal-takes = { $name } prend le pli avec { $card }.
terminal-illegal = Impossible : { $cause }.
terminal-last-trick = Dernier pli : { $plays }. { $name } l'a pris.
terminal-no-trick-yet = Aucun pli n'a encore été joué.
terminal-place =
    { $place }. { $name } : total { $total }, { $grasshoppers ->
        [one] { $grasshoppers } sauterelle
       *[other] { $grasshoppers } sauterelles
    }
terminal-place-plain = { $place }. { $name } : total { $total }
terminal-notation = R est le rouge, Y le jaune, G le vert et B le bleu : R7 est le 7 rouge.
terminal-rules-bid = Annonce combien de plis tu feras. La plus forte annonce entame le premier pli ; à égalité, celle qui a été faite d'abord.
terminal-rules-play = Joue la carte que tu veux, mais si l'entame est un atout, tu dois en fournir un si tu peux. Le plus fort atout prend le pli, sinon le plus grand nombre, de toute couleur ; à égalité, le premier joué.
agreed-points = Un 0 tenu vaut { $zero }, toute autre annonce tenue { $kept } plus { $per_trick } par pli. { $missed_per_trick ->
        [0] Une annonce ratée ne rapporte rien.
       *[other] Une annonce ratée vaut { $missed_per_trick } par pli.
    }
agreed-off = Chaque pli en trop ou en moins coûte { $cost }.
agreed-grasshopper = Elle vaut aussi une sauterelle, qui coûte { $cost }. Les sauterelles sont déjà déduites des totaux.
agreed-hands = Cartes par manche : { $hands }.
agreed-blind = La dernière manche se joue à l'aveugle.
agreed-uneven = Le donneur ne peut pas annoncer le nombre qui rendrait le total des annonces égal à celui des cartes.
agreed-house = Règles maison. { $rules }
agreed-rulebook = La règle du jeu.
terminal-trump = Atout
terminal-house-rules = Règles maison (?)
terminal-total = { $total } pts
terminal-tally = ({ $bid }) plis { $tricks }
terminal-dealer = donneur
terminal-leader = entame
terminal-winning = en tête
terminal-choose-bid = Combien de plis feras-tu ? Choisis avec ← → ou un chiffre, puis Entrée.
terminal-forbidden = Tu donnes, donc tu ne peux pas annoncer { $bid } : le compte serait juste.
terminal-choose-card = À toi. Choisis une carte avec ← → ou son chiffre, puis Entrée.
terminal-thinking = { $name } réfléchit…
terminal-hint-coming = Le conseil arrive…
terminal-round-kept = Annonce tenue : { $points } points ! Entrée pour continuer.
terminal-round-missed =
    Tu attrapes une sauterelle et marques { $points ->
        [one] { $points } point
       *[other] { $points } points
    }. Entrée pour continuer.
terminal-round-off = Tu as raté ton annonce. Points : { $points }. Entrée pour continuer.
terminal-sheet-legend = (annonce) plis et points ; un moins est une sauterelle
terminal-sheet-legend-plain = (annonce) plis et points
terminal-table-help =
    ★ marque un atout. Sous chaque nom, les plis et l'annonce : ● pris, ○ à prendre, × en trop. Choisis avec ← →, un chiffre ou un clic ; Entrée ou un second clic joue. v change la vitesse. { $place ->
        [server] Après q ou Ctrl-C, ta place est gardée : son lien privé t'y ramène.
       *[here] Chaque coup est enregistré : q ou Ctrl-C ne fait rien perdre.
    }
terminal-key-hint = Conseil
terminal-key-sheet = Scores
terminal-key-last = Dernier pli
terminal-key-help = Aide
terminal-key-quit = Quitter
terminal-key-back = Retour
terminal-key-review = Analyse
terminal-key-scroll = Défiler
terminal-key-resume = Reprendre
terminal-key-delete = Supprimer
terminal-key-move = Ligne
terminal-key-change = Changer
terminal-key-start = Commencer
terminal-ask-resume = Reprendre ? Entrée pour la dernière, le numéro d'une partie, n pour une nouvelle, ou d et un numéro pour en supprimer une :
terminal-yes = o oui
terminal-no = n non
terminal-ask-name = Ton nom :
terminal-welcome = Bienvenue, { $name }. Les robots, dans l'ordre du jeu : { $bots }.
terminal-plain-help =
    Tape une annonce ou une carte. Ou : c tes cartes, t la table, l le dernier pli, s les scores, h un conseil, r les règles, q { $place ->
        [server] partir ; ta place est gardée.
       *[here] enregistrer et quitter.
    }
terminal-deals = { $name } distribue.
terminal-trump-is = L'atout est le { $colour } ({ $card }).
terminal-hand = Tes cartes : { $cards }
terminal-ask-bid = Ton annonce (de 0 à { $size }) :
terminal-ask-bid-but = Ton annonce (de 0 à { $size }), mais pas { $bid }, sinon le compte serait juste :
terminal-ask-card = Tu as annoncé { $bid } et tu en as { $tricks }. Ta carte ({ $cards }) :
terminal-standing = { $name } a annoncé { $bid } et en a { $tricks }.
terminal-on-table = Sur la table : { $plays }. { $name } est en tête.
terminal-bid-kept = { $name } a annoncé { $bid } et a réussi. Points : { $points }. Total : { $total }.
terminal-bid-missed = { $name } a annoncé { $bid } et en a pris { $tricks } : une sauterelle. Points : { $points }. Total : { $total }.
terminal-bid-off = { $name } a annoncé { $bid } et en a pris { $tricks }. Points : { $points }. Total : { $total }.
terminal-game-over = La partie est terminée.
terminal-ask-review = Veux-tu l'analyse de ta partie ?
