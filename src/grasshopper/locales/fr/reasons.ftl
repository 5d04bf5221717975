## Why the coach suggests a move: one short sentence each.

reason-best-on-average = Sur de nombreuses répartitions possibles des cartes, c’est ce qui rapporte le plus.
reason-zero-blind = Une seule des { $players } cartes prend le pli : vise le zéro.
reason-zero-weak =
    { $count ->
        [one] Ta seule carte est un simple { $number } : vise le zéro.
       *[other] Tu n’as pas d’atout et rien au-dessus de { $number } : vise le zéro.
    }
reason-zero-lone-card = Ton { $number } n’est pas un atout : tout atout le bat, alors vise le zéro.
reason-zero-all-claimed = Les autres ont annoncé tous les plis : même ton { $number } d’atout peut bien être battu.
reason-zero-no-trump = Tu n’as pas d’atout : dès qu’un atout est sur la table, tu peux jeter ton { $number }.
reason-zero-low-trumps =
    { $count ->
        [one] Ton seul atout est un { $number } : il peut se cacher sous un plus fort.
       *[other] Ton meilleur atout n’est qu’un { $number } : il peut se cacher sous un plus fort.
    }
reason-zero-small-cards = Tu as { $count } cartes de { $number } ou moins, hors atout, pour esquiver : vise le zéro.
reason-zero-pays = Un atout plus fort peut encore battre ton { $number }, et le zéro rapporte assez pour valoir le risque.
reason-bid-top-trumps =
    { $count ->
        [one] Tu as le plus fort atout en jeu, et il prend toujours un pli.
       *[other] Tu as les { $count } plus forts atouts en jeu, et chacun prendra un pli.
    }
reason-bid-trumps =
    { $count ->
        [one] Tu as un atout, alors compte un pli.
       *[other] Tu as { $count } atouts, alors compte un pli pour chacun.
    }
reason-bid-high-cards =
    { $count ->
        [one] Tu n’as pas d’atout, mais une carte de { $number } ou plus peut aussi prendre un pli.
       *[other] Tu n’as pas d’atout, mais { $count } cartes de { $number } ou plus peuvent aussi prendre des plis.
    }
reason-bid-trumps-and-high =
    Tu as { $trumps ->
        [one] un atout
       *[other] { $trumps } atouts
    } et { $high ->
        [one] une grosse carte
       *[other] { $high } grosses cartes
    } pour prendre des plis.
reason-bid-spare-trumps = Tu as { $count } atouts, mais tous ne prendront pas forcément un pli.
reason-bid-one-fewer = Tu ne peux pas annoncer { $number }, car le total tomberait juste : tente un pli de moins.
reason-bid-one-more = Tu ne peux pas annoncer { $number }, car le total tomberait juste : tente un pli de plus.
reason-bid-strongest =
    { $count ->
        [one] Ton { $number } est trop fort pour esquiver sans risque, alors compte un pli.
       *[other] Tes { $count } plus fortes cartes, jusqu’au { $number }, ont chacune de bonnes chances de prendre un pli.
    }
reason-last-card = C’est ta dernière carte.
reason-only-trump = On a entamé à l’atout, et le { $number } est ton seul atout.
reason-duck = Tu ne veux plus de pli, et le { $number } est ta plus forte carte qui ne peut pas prendre celui-ci.
reason-shed-under-trump = Un atout est déjà sur la table : tu peux jeter ton { $number } sans risque.
reason-shed-under-equal = Un autre { $number } a été joué avant : tu peux jeter le tien sans risque.
reason-shed-under-higher = Le { $higher } sur la table est plus fort : tu peux jeter ton { $number } sans risque.
reason-shed-underbid = Il y a plus de plis que d’annoncés, alors jette ton { $number } tant que c’est sans risque.
reason-cannot-duck = Toutes tes cartes jouables prennent ce pli, alors ramasse les suivants : chacun compte encore.
reason-cannot-duck-shed = Toutes tes cartes jouables prennent ce pli : profites-en pour te défaire de ton { $number }.
reason-weakest = Tu ne veux plus de pli, et le { $number } est ta plus faible carte jouable.
reason-shed-trump-lead = Entame à l’atout : les autres doivent suivre, et un plus fort peut te débarrasser de ton { $number }.
reason-shed-to-taker = { $name } joue après toi et a encore besoin d’un pli : essaie de te défaire de ton { $number }.
reason-shed-early = Tu ne veux plus de pli : essaie de te défaire de ton { $number } tant qu’on peut encore le battre.
reason-take-last = Personne ne joue après toi, et ton { $number } prend un pli dont tu as besoin.
reason-take-unbeatable = Aucune carte encore en jeu ne bat ton { $number }, et tu as besoin du pli.
reason-cannot-take = Aucune de tes cartes jouables ne peut prendre ce pli, alors laisse partir le { $number }.
reason-shed-spare = Tu as des cartes plus fortes pour ton annonce : jette le { $number } avant qu’il ne prenne un pli de trop.
reason-keep-stronger =
    { $count ->
        [one] Joue le { $number } maintenant, et garde une carte plus forte pour le pli qui te manque.
       *[other] Joue le { $number } maintenant, et garde des cartes plus fortes pour les { $count } plis qui te manquent.
    }
reason-can-wait =
    { $count ->
        [one] Il ne te manque qu’un pli : tu peux laisser passer celui-ci.
       *[other] Il ne te manque que { $count } plis : tu peux laisser passer celui-ci.
    }
reason-strongest =
    { $count ->
        [one] Il te manque un pli, et aucune de tes cartes n’est plus forte que le { $number }.
       *[other] Il te manque { $count } plis, et aucune de tes cartes n’est plus forte que le { $number }.
    }
reason-strongest-trump =
    { $count ->
        [one] Il te manque un pli, et ton { $number } d’atout est ta plus forte carte.
       *[other] Il te manque { $count } plis, et ton { $number } d’atout est ta plus forte carte.
    }
reason-try-to-take =
    { $count ->
        [one] Il te manque un pli, et ton { $number } peut prendre celui-ci.
       *[other] Il te manque { $count } plis, et ton { $number } peut prendre celui-ci.
    }
reason-take-overbid = On a annoncé plus de plis qu’il n’y en a, alors bats-toi pour celui-ci avec ton { $number }.
reason-spoil-take = Ton annonce est perdue, alors prends ce pli : { $name } en a besoin.
reason-spoil-leave = Ton annonce est perdue, et ce pli est un pli de trop pour { $name }.
reason-lost-take = Ton annonce est perdue, mais chaque pli compte encore.
reason-lost-save = Ton annonce est perdue, alors garde tes cartes fortes : chaque pli compte encore.
