## A score sheet's file

sheet-other-format = Ce n’est ni un CSV ni un classeur .xlsx. Enregistre-le en CSV, et réessaie.
sheet-is-json = Cela ressemble à une partie enregistrée, pas à une feuille de scores. Essaie : grasshopper replay FILE
sheet-damaged = Le classeur est endommagé et ne peut pas être ouvert.
sheet-unpacks-too-large = Une fois décompressé, le classeur dépasse la limite de { $limit } octets.
sheet-too-many-cells = Le classeur dépasse la limite de { $limit } cellules.
sheet-too-long = La feuille dépasse la limite de { $limit } lignes.
sheet-too-wide = La feuille dépasse la limite de { $limit } colonnes.
sheet-wrong-encoding = Le fichier est illisible dans l’encodage « { $encoding } ».
sheet-unknown-encoding = Le fichier n’est ni en Unicode ni en Windows-1250 ou 1252. Enregistre la feuille en « CSV UTF-8 », ou indique son encodage.
sheet-unclear-encoding = On peut lire « { $west } » (Windows-1252) ou « { $central } » (Windows-1250). Lequel est le bon ?
sheet-with-flags = { $cause } Pour l’indiquer : { $flags }
sheet-newer = Ligne { $row } : cette feuille vient d’un Grasshopper plus récent. Fais d’abord la mise à jour.
sheet-table-left-out = Un tableau qui n’est pas une partie est laissé de côté. { $cause }
sheet-open-quote = Ligne { $row } : un guillemet n’est jamais refermé, ou une cellule est bien trop longue.
sheet-in-tab = Onglet « { $tab } » : { $cause }
sheet-in-row = Ligne { $row } : { $cause }
sheet-choose-game =
    { $count ->
        [one] Le fichier ne contient qu’une partie.
       *[other] Le fichier contient { $count } parties. Choisis-en une avec --game 1 à { $count }, ou additionne-les avec : grasshopper season FILE
    }

## Its header

sheet-no-header = Aucun en-tête trouvé. Il faut les noms au-dessus des points, ou de « annonce » et « plis » ; ou les colonnes manche, joueur, annonce et plis.
sheet-no-names = Ligne { $row } : les noms des joueurs manquent au-dessus de ces titres.
sheet-unknown-headings = Ligne { $row } : les titres « { $found } » ne disent pas où sont l’annonce et les plis. Écris « annonce » et « plis » sous chaque nom.
sheet-no-rounds = La feuille a un en-tête, mais aucune manche en dessous.
sheet-column-missing = Ligne { $row } : l’en-tête n’a pas de colonne « { $column } ». Il faut manche, joueur, annonce et plis ; ou manche, puis « Anna annonce » et « Anna plis » pour chaque joueur.
sheet-column-twice = Ligne { $row } : la colonne « { $column } » figure deux fois.
sheet-column-alone = Ligne { $row } : la colonne « { $found } » n’a pas de colonne « { $column } » du même nom.
sheet-column-unread = Ligne { $row } : la colonne { $column } (« { $found } ») contient des scores, mais son en-tête diffère de celui des autres joueurs. Écris-le comme les autres, ou supprime-la.
sheet-player-columns-twice = Ligne { $row } : les colonnes pour { $player } figurent deux fois. Deux joueurs doivent avoir deux noms différents.

## Its rows

sheet-row-too-long = La ligne { $row } a { $found } cellules, et l’en-tête seulement { $columns }. Y a-t-il un séparateur de trop, comme 2,0 entre des virgules ?
sheet-unsaved-formula = Ligne { $row } : la formule { $found } n’a pas de valeur enregistrée. Ouvre le classeur dans un tableur et enregistre-le de nouveau.
sheet-lost-name = Ligne { $row } : « { $found } » est ce qu’un programme a laissé d’un nom. Retape le nom.
sheet-no-round = Ligne { $row } : le numéro de la manche manque.
sheet-not-a-round = Ligne { $row } : « { $found } » n’est pas un numéro de manche.
sheet-round-range = Ligne { $row } : il n’y a pas de manche { $round } ; celles de cette partie vont de 1 à { $limit }.
sheet-round-missing = Ligne { $row } : la manche { $round } manque ou est vide, alors qu’une manche suivante est remplie.
sheet-round-twice = Ligne { $row } : la manche { $round } figure deux fois, d’abord à la ligne { $first }. Si une autre partie commence ici, distingue-les dans une colonne « partie ».
sheet-no-player = Ligne { $row } : le nom du joueur manque.
sheet-player-twice = Ligne { $row } : { $player } figure deux fois dans la manche { $round }, d’abord à la ligne { $first }.
sheet-player-missing = Ligne { $row } : { $player } manque dans la manche { $round }, mais joue avant et après. Les manches de chacun doivent se suivre ; si c’est 0, écris 0.
sheet-came-late = { $player } a rejoint la partie à la manche { $round }.
sheet-left-early = { $player } a quitté la partie après la manche { $round }, et ne peut donc pas gagner.
sheet-start-range = Ligne { $row } : les points de départ de { $player } doivent être un entier de -{ $limit } à { $limit }, et non « { $found } ».
sheet-start-unclear = Ligne { $row } : { $player } a deux fois des points de départ, ou ne joue aucune manche.
sheet-not-points = Ligne { $row }, manche { $round }, { $player } : « { $found } » n’est ni les points d’une manche, comme 20, 11 ou 2-, ni une annonce et des plis, comme 1/2.
sheet-became-date = Ligne { $row }, manche { $round }, { $player } : le tableur a changé une case comme 1/2 en date, « { $found } ». Mets ces cases au format texte et tape-les de nouveau.
sheet-points-misfit = Ligne { $row }, manche { $round }, { $player } : les points « { $found } » ne vont pas avec l’annonce { $bid }.
sheet-points-differ = Ligne { $row }, manche { $round }, { $player } : l’annonce et les plis donnent { $given }, et la feuille dit { $found }.
sheet-total-differs = Ligne { $row }, { $player } : les manches donnent un total de { $after }, ou { $before } avant les sauterelles, et la feuille dit { $found }.
sheet-other-deals = Ligne { $row } : cette partie a été donnée en mains de { $found }, ce qui n’est pas la règle du jeu. Ajoute une colonne « cartes » avec ces nombres, ou indique ces donnes comme règle maison.
sheet-points-no-sum = Ligne { $row }, manche { $round } : avec ces règles, les points ne correspondent à aucune répartition des plis pour une main de { $size }.
sheet-points-impossible = Ligne { $row }, manche { $round }, { $player } : avec ces règles, la manche ne peut pas donner « { $found } » avec une main de { $size }.
sheet-points-unclear = Ligne { $row }, manche { $round }, { $player } : avec ces règles, « { $found } » peut venir de plusieurs annonces et plis. Note les deux, par exemple 1/2.
sheet-bid-needed = Ligne { $row }, manche { $round }, { $player } : ce décompte dépend de l’écart avec l’annonce, et l’annonce n’est pas notée.
sheet-bids-add-up = Ligne { $row }, manche { $round } : le total des annonces est le nombre de cartes, { $size }, ce que ces règles interdisent.
sheet-bad-rules = colonne house_rules : { $cause }.
sheet-rules-differ = Ligne { $row } : la colonne house_rules dit ici autre chose que dans une ligne précédente.
sheet-own-rules = Ligne { $row } : cette feuille indique d’autres règles que celles choisies, et ce sont les siennes qui comptent.
sheet-other-scoring-rulebook = Les points suivent la règle du jeu, pas le décompte choisi. { $cause }
sheet-other-scoring-ten-and-two = Les points suivent « dix et deux, ou moins deux », pas { $chosen ->
        [rulebook] la règle du jeu
       *[other] le décompte choisi
    }. { $cause }
sheet-other-scoring-ten-and-one = Les points suivent « dix et un par pli », pas { $chosen ->
        [rulebook] la règle du jeu
       *[other] le décompte choisi
    }. { $cause }
sheet-net-points = Ligne { $row } : dans « { $found } », la sauterelle est déjà déduite. Écris les points de chaque manche, comme 20, 11 ou 2-.
sheet-running-totals = Ligne { $row } : « { $found } » est un total cumulé. Écris les points de chaque manche, comme 20, 11 ou 2-.
sheet-unclear-order = Ligne { $row } : dans « { $found } », l’annonce vient-elle d’abord, ou les plis ? Les sommes vont dans les deux cas.
sheet-unclear-ten = Ligne { $row } : l’un des 20 de la manche 10 doit être dix plis annoncés et faits. Écris-le 10/10.
sheet-player-once = Ligne { $row } : { $player } ne figure que dans cette manche et manque dans toutes les autres. Le nom est-il mal écrit ?
sheet-player-count = Ligne { $row } : une partie se joue de { $lowest } à { $highest } joueurs, et celle-ci en a { $found }.
sheet-cell-empty =
    Ligne { $row }, manche { $round }, { $player } : la cellule { $what ->
        [bid] de l’annonce
       *[tricks] des plis
    } est vide. Si cela veut dire 0, écris 0.
sheet-not-a-number =
    Ligne { $row }, manche { $round }, { $player } : pour { $what ->
        [bid] l’annonce
       *[tricks] les plis
    }, il faut un nombre entier, 0 ou plus, et non « { $found } ».
sheet-bid-too-high = Ligne { $row }, manche { $round }, { $player } : l’annonce { $bid } dépasse le nombre de cartes, { $size }.
sheet-tricks-sum = Ligne { $row } : les plis de la manche { $round } font { $found }, mais le nombre de cartes est { $size }.
sheet-tricks-sum-rows = Lignes { $row } à { $last } : les plis de la manche { $round } font { $found }, mais le nombre de cartes est { $size }.
sheet-other-length = Ligne { $row } : les plis de la manche { $round } font { $found }, ce qui ne va pas avec des mains qui montent à { $max_hand }. La feuille correspond à des mains qui montent à { $fits }. Est-ce exact ?
sheet-max-hand-range = Ligne { $row } : max_hand doit être un nombre entier de 1 à { $limit }, et non « { $found } ».
sheet-max-hand-differs = Ligne { $row } : max_hand vaut { $found } ici, mais { $other } dans une ligne précédente ou selon ton choix.
sheet-not-a-date = « { $found } » n’est pas une date. Écris-la en année-mois-jour, comme 2026-12-24.
sheet-unclear-date = La date { $found } peut être { $one } ou { $other } ; elle est donc laissée de côté.
sheet-date-left-out = « { $found } » n’est pas une date comme 2026-12-24 ; elle est donc laissée de côté.
sheet-round-in-play = Ligne { $row } : la manche { $round } n’a pas encore de plis, elle ne compte donc pas.
sheet-player-absent = Ligne { $row } : rien n’est écrit pour { $player }, ce nom est donc laissé hors de la partie.

## The season

season-in-file = { $path } : { $cause }
season-stops-short = Cela s’arrête après la manche { $round } sur { $count }, et ne compte donc pas. Si la partie s’est finie là, ajoute à la feuille une colonne ended_early avec « yes ».
season-one-person-twice = { $one } et { $other } ont joué dans la même partie, et ne peuvent donc pas compter comme une seule personne.
season-unknown-merge = --merge attend GRAPHIE=NOM, où la graphie est un nom de ces parties, et non « { $found } ».
season-impossible-round = Partie { $game }, manche { $round } : les annonces et les plis ne vont pas avec le nombre de joueurs ou de cartes.
season-no-games = Aucune partie n’a encore été jouée jusqu’au bout.
season-copies-differ = Les copies d’une partie diffèrent. La plus longue compte, et parmi elles la dernière donnée ({ $game }).
season-likely-copies = Deux parties semblent n’en faire qu’une, et toutes deux comptent : { $one }, et { $other }. Si c’est la même, laisse un fichier de côté.
season-bots-left-out = Les robots sont laissés de côté. Pour les compter : --bots.
season-left-out-doubled =
    { $count ->
        [one] { $count } partie en double est laissée de côté.
       *[other] { $count } parties en double sont laissées de côté.
    }
season-left-out-practice =
    { $count ->
        [one] { $count } partie d’entraînement est laissée de côté.
       *[other] { $count } parties d’entraînement sont laissées de côté.
    }
season-left-out-unfinished =
    { $count ->
        [one] { $count } partie inachevée est laissée de côté.
       *[other] { $count } parties inachevées sont laissées de côté.
    }

## The pad and its server

pad-server-busy = Le serveur est en plein calcul. Réessaie dans un instant.
pad-import-practice = C’est une partie d’entraînement, et celles-ci ne comptent pas.
