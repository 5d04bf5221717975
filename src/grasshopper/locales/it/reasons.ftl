## Why the coach suggests a move: one short sentence each.

reason-best-on-average = Su tante possibili distribuzioni delle carte, è la scelta che rende di più.
reason-zero-blind = Solo una delle { $players } carte vince la presa: punta allo zero.
reason-zero-weak =
    { $count ->
        [one] La tua unica carta è un semplice { $number }: punta allo zero.
       *[other] Non hai briscole e niente di più alto di { $number }: punta allo zero.
    }
reason-zero-lone-card = Il tuo { $number } non è una briscola, quindi ogni briscola lo batte: punta allo zero.
reason-zero-all-claimed = Gli altri hanno dichiarato tutte le prese, quindi anche il tuo { $number } di briscola può essere battuto.
reason-zero-no-trump = Non hai briscole: quando ce n’è una sul tavolo puoi scartare il tuo { $number }.
reason-zero-low-trumps =
    { $count ->
        [one] La tua unica briscola vale { $number }: può nascondersi sotto una più alta.
       *[other] La tua briscola migliore vale solo { $number }: può nascondersi sotto una più alta.
    }
reason-zero-small-cards = Hai { $count } carte normali da { $number } in giù per evitare le prese: punta allo zero.
reason-zero-pays = Una briscola più alta può ancora battere il tuo { $number }, e lo zero rende tanto da valere il rischio.
reason-bid-top-trumps =
    { $count ->
        [one] Hai la briscola più alta in gioco, che vince sempre una presa.
       *[other] Hai le { $count } briscole più alte in gioco, e ognuna vince di sicuro una presa.
    }
reason-bid-trumps =
    { $count ->
        [one] Hai una briscola, quindi conta su una presa.
       *[other] Hai { $count } briscole, quindi conta una presa per ciascuna.
    }
reason-bid-high-cards =
    { $count ->
        [one] Non hai briscole, ma anche una carta da { $number } in su può vincere una presa.
       *[other] Non hai briscole, ma anche { $count } carte da { $number } in su possono vincere prese.
    }
reason-bid-trumps-and-high =
    Hai { $trumps ->
        [one] una briscola
       *[other] { $trumps } briscole
    } e { $high ->
        [one] una carta alta
       *[other] { $high } carte alte
    } per fare prese.
reason-bid-spare-trumps = Hai { $count } briscole, ma non tutte devono vincere una presa.
reason-bid-one-fewer = Non puoi dichiarare { $number }, perché la somma tornerebbe: prova con una presa in meno.
reason-bid-one-more = Non puoi dichiarare { $number }, perché la somma tornerebbe: prova con una presa in più.
reason-bid-strongest =
    { $count ->
        [one] Il tuo { $number } è troppo forte per evitare la presa senza rischi, quindi contane una.
       *[other] Le tue { $count } carte più forti, fino al tuo { $number }, hanno buone probabilità di fare una presa ciascuna.
    }
reason-last-card = È la tua ultima carta.
reason-only-trump = Si è aperto a briscola, e il tuo { $number } è l’unica che hai.
reason-duck = Non vuoi altre prese, e il tuo { $number } è la carta più alta che non può vincere questa.
reason-shed-under-trump = C’è già una briscola sul tavolo, quindi puoi scartare il tuo { $number } senza rischi.
reason-shed-under-equal = Un altro { $number } è arrivato prima, quindi puoi scartare il tuo senza rischi.
reason-shed-under-higher = Sul tavolo c’è già un { $higher }, quindi puoi scartare il tuo { $number } senza rischi.
reason-shed-underbid = Ci sono più prese di quelle dichiarate, quindi scarta il tuo { $number } finché non rischi.
reason-cannot-duck = Ogni carta giocabile vince questa presa, quindi da ora raccogli prese: ognuna conta ancora.
reason-cannot-duck-shed = Ogni carta giocabile vince questa presa: approfittane per liberarti del tuo { $number }.
reason-weakest = Non vuoi altre prese, e il tuo { $number } è la carta più debole che puoi giocare.
reason-shed-trump-lead = Se apri a briscola gli altri devono seguire, e una più alta può liberarti del tuo { $number }.
reason-shed-to-taker = { $name } gioca dopo di te e ha ancora bisogno di una presa: prova a liberarti del tuo { $number }.
reason-shed-early = Non vuoi altre prese: prova a liberarti del tuo { $number } finché qualcuno può batterlo.
reason-take-last = Nessuno gioca dopo di te, e il tuo { $number } vince una presa che ti serve.
reason-take-unbeatable = Nessuna carta ancora in gioco batte il tuo { $number }, e la presa ti serve.
reason-cannot-take = Nessuna carta giocabile può vincere questa presa, quindi lascia andare il tuo { $number }.
reason-shed-spare = Hai carte più forti per la tua dichiarazione: scarta il tuo { $number } prima che faccia una presa di troppo.
reason-keep-stronger =
    { $count ->
        [one] Gioca ora il tuo { $number } e tieni una carta più forte per la presa che ti manca.
       *[other] Gioca ora il tuo { $number } e tieni carte più forti per le { $count } prese che ti mancano.
    }
reason-can-wait =
    { $count ->
        [one] Ti manca solo una presa, quindi questa puoi lasciarla andare.
       *[other] Ti mancano solo { $count } prese, quindi questa puoi lasciarla andare.
    }
reason-strongest =
    { $count ->
        [one] Ti manca una presa, e non hai carte più forti del tuo { $number }.
       *[other] Ti mancano { $count } prese, e non hai carte più forti del tuo { $number }.
    }
reason-strongest-trump =
    { $count ->
        [one] Ti manca una presa, e il tuo { $number } di briscola è la tua carta più forte.
       *[other] Ti mancano { $count } prese, e il tuo { $number } di briscola è la tua carta più forte.
    }
reason-try-to-take =
    { $count ->
        [one] Ti manca una presa, e il tuo { $number } può vincere questa.
       *[other] Ti mancano { $count } prese, e il tuo { $number } può vincere questa.
    }
reason-take-overbid = Sono state dichiarate più prese di quante ce ne sono, quindi lotta per questa con il tuo { $number }.
reason-spoil-take = La tua dichiarazione è persa, quindi fai questa presa: { $name } ne ha bisogno.
reason-spoil-leave = La tua dichiarazione è persa, e per { $name } questa presa è una di troppo.
reason-lost-take = La tua dichiarazione è persa, ma ogni presa conta ancora.
reason-lost-save = La tua dichiarazione è persa, quindi tieni le carte più forti: ogni presa conta ancora.
