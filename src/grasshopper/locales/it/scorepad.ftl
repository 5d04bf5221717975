## A score sheet's file

sheet-other-format = Questo non è né un CSV né una cartella .xlsx. Salvalo in uno di questi formati, senza password, e riprova.
sheet-is-json = Sembra una partita registrata, non un foglio dei punti. Prova: grasshopper replay FILE
sheet-damaged = La cartella di lavoro è danneggiata e non si può aprire.
sheet-unpacks-too-large = Una volta decompressa, la cartella supera il limite di { $limit } byte.
sheet-too-many-cells = La cartella supera il limite di { $limit } celle.
sheet-too-long = Il foglio supera il limite di { $limit } righe.
sheet-too-wide = Il foglio supera il limite di { $limit } colonne.
sheet-wrong-encoding = Il file non si può leggere con la codifica «{ $encoding }».
sheet-unknown-encoding = Riga { $row }: «{ $found }» non è né in Unicode né in Windows-1250 o 1252. Salva il foglio come «CSV UTF-8», o indica la codifica con --encoding.
sheet-unclear-encoding = Riga { $row }: può essere «{ $west }» (Windows-1252) o «{ $central }» (Windows-1250). Salva il foglio come «CSV UTF-8», o usa --encoding cp1252 o cp1250.
sheet-open-quote = Riga { $row }: delle virgolette non vengono mai chiuse, o una cella è troppo lunga.
sheet-in-tab = Scheda «{ $tab }»: { $cause }
sheet-in-row = Riga { $row }: { $cause }
sheet-choose-game =
    { $count ->
        [one] Il file contiene una sola partita.
       *[other] Il file contiene { $count } partite. Scegline una con --game da 1 a { $count }, o sommale con: grasshopper season FILE
    }

## Its header

sheet-no-header = Manca l’intestazione. Servono le colonne mano, giocatore, dichiarazione e prese; oppure mano e poi «Anna dichiarazione» e «Anna prese» per ogni giocatore.
sheet-no-rounds = Il foglio ha un’intestazione, ma nessuna mano sotto.
sheet-column-missing = Riga { $row }: nell’intestazione manca la colonna «{ $column }». Servono mano, giocatore, dichiarazione e prese; oppure mano e poi «Anna dichiarazione» e «Anna prese» per ogni giocatore.
sheet-column-twice = Riga { $row }: la colonna «{ $column }» compare due volte.
sheet-column-alone = Riga { $row }: alla colonna «{ $found }» manca la colonna «{ $column }» con lo stesso nome.
sheet-player-columns-twice = Riga { $row }: le colonne di { $player } compaiono due volte. Due giocatori devono avere nomi diversi.

## Its rows

sheet-row-too-long = La riga { $row } ha { $found } celle, e l’intestazione solo { $columns }. C’è un separatore di troppo, come 2,0 tra virgole?
sheet-unsaved-formula = Riga { $row }: la formula { $found } non ha un valore salvato. Apri la cartella in un foglio di calcolo e salvala di nuovo.
sheet-lost-name = Riga { $row }: «{ $found }» è ciò che un programma ha lasciato di un nome. Riscrivi il nome.
sheet-no-round = Riga { $row }: manca il numero della mano.
sheet-not-a-round = Riga { $row }: «{ $found }» non è il numero di una mano.
sheet-round-range = Riga { $row }: non c’è una mano { $round }; le mani di questa partita vanno da 1 a { $limit }.
sheet-round-missing = Riga { $row }: la mano { $round } manca o è vuota, ma una mano successiva è compilata.
sheet-round-twice = Riga { $row }: la mano { $round } compare due volte, la prima alla riga { $first }. Se qui inizia un’altra partita, distinguile in una colonna «partita».
sheet-no-player = Riga { $row }: manca il nome del giocatore.
sheet-player-twice = Riga { $row }: { $player } compare due volte nella mano { $round }, la prima alla riga { $first }.
sheet-player-missing = Riga { $row }: { $player } manca nella mano { $round }.
sheet-player-once = Riga { $row }: { $player } compare solo in questa mano e manca in tutte le altre. Il nome è scritto male?
sheet-player-count = Riga { $row }: una partita ha da { $lowest } a { $highest } giocatori, e questa ne ha { $found }.
sheet-cell-empty =
    Riga { $row }, mano { $round }, { $player }: la cella { $what ->
        [bid] della dichiarazione
       *[tricks] delle prese
    } è vuota. Se vuol dire 0, scrivi 0.
sheet-not-a-number =
    Riga { $row }, mano { $round }, { $player }: per { $what ->
        [bid] la dichiarazione
       *[tricks] le prese
    } serve un numero intero, 0 o più, non «{ $found }».
sheet-bid-too-high = Riga { $row }, mano { $round }, { $player }: la dichiarazione { $bid } supera il numero di carte, { $size }.
sheet-tricks-sum = Riga { $row }: le prese della mano { $round } fanno { $found }, ma il numero di carte è { $size }.
sheet-tricks-sum-rows = Righe da { $row } a { $last }: le prese della mano { $round } fanno { $found }, ma il numero di carte è { $size }.
sheet-other-length = Riga { $row }: le prese della mano { $round } fanno { $found }, il che non torna se le carte salgono fino a { $max_hand }. Il foglio torna se salgono fino a { $fits }: se è così, usa --max-hand { $fits }, o scrivi { $fits } in una colonna max_hand.
sheet-max-hand-range = Riga { $row }: max_hand deve essere un numero intero da 1 a { $limit }, non «{ $found }».
sheet-max-hand-differs = Riga { $row }: qui max_hand è { $found }, ma è { $other } in una riga precedente o in --max-hand.
sheet-not-a-date = «{ $found }» non è una data. Scrivila come anno-mese-giorno, per esempio 2026-12-24.
sheet-unclear-date = La data { $found } può essere { $one } o { $other }. Scrivila in uno di questi due modi.
sheet-round-in-play = Riga { $row }: la mano { $round } non ha ancora prese, quindi non conta.
sheet-player-absent = Riga { $row }: per { $player } non c’è scritto nulla, quindi questo nome resta fuori dalla partita.

## The season

season-in-file = { $path }: { $cause }
season-one-person-twice = { $one } e { $other } hanno giocato nella stessa partita, quindi non possono contare come una sola persona.
season-unknown-merge = --merge vuole GRAFIA=NOME, dove la grafia è un nome di queste partite, non «{ $found }».
season-impossible-round = Partita { $game }, mano { $round }: dichiarazioni e prese non tornano con il numero di giocatori o di carte.
season-no-games = Nessuna partita è ancora arrivata alla fine.
season-left-out-doubled =
    { $count ->
        [one] 1 partita doppia resta fuori.
       *[other] { $count } partite doppie restano fuori.
    }
season-left-out-practice =
    { $count ->
        [one] 1 partita di allenamento resta fuori.
       *[other] { $count } partite di allenamento restano fuori.
    }
season-left-out-unfinished =
    { $count ->
        [one] 1 partita non finita resta fuori.
       *[other] { $count } partite non finite restano fuori.
    }

## The pad and its server

pad-server-busy = Il server sta facendo i conti. Riprova tra un momento.
pad-import-practice = Questa è una partita di allenamento, e quelle non contano.
pad-export-done = Il segnapunti è in { $path } ({ $count } file). Metti questa cartella su un qualsiasi spazio web.
pad-export-not-built = L’app web non è stata compilata. Avvia ./play una volta, o installa Grasshopper da un wheel.
pad-export-folder-taken = { $path } contiene già altro. Indica una cartella nuova o vuota.
