## A score sheet's file

sheet-other-format = Questo non è né un CSV né una cartella .xlsx. Salvalo in CSV e riprova.
sheet-is-json = Sembra una partita registrata, non un foglio dei punti. Prova: grasshopper replay FILE
sheet-damaged = La cartella di lavoro è danneggiata e non si può aprire.
sheet-unpacks-too-large = Una volta decompressa, la cartella supera il limite di { $limit } byte.
sheet-too-many-cells = La cartella supera il limite di { $limit } celle.
sheet-too-long = Il foglio supera il limite di { $limit } righe.
sheet-too-wide = Il foglio supera il limite di { $limit } colonne.
sheet-wrong-encoding = Il file non si può leggere con la codifica «{ $encoding }».
sheet-unknown-encoding = Il file non è né in Unicode né in Windows-1250 o 1252. Salva il foglio come «CSV UTF-8», o indica la codifica.
sheet-unclear-encoding = Può essere «{ $west }» (Windows-1252) o «{ $central }» (Windows-1250). Qual è quello giusto?
sheet-with-flags = { $cause } Per indicarlo: { $flags }
sheet-newer = Riga { $row }: questo foglio viene da un Grasshopper più recente. Prima aggiorna.
sheet-table-left-out = Una tabella che non è una partita resta fuori. { $cause }
sheet-open-quote = Riga { $row }: delle virgolette non vengono mai chiuse, o una cella è troppo lunga.
sheet-in-tab = Scheda «{ $tab }»: { $cause }
sheet-in-row = Riga { $row }: { $cause }
sheet-choose-game =
    { $count ->
        [one] Il file contiene una sola partita.
       *[other] Il file contiene { $count } partite. Scegline una con --game da 1 a { $count }, o sommale con: grasshopper season FILE
    }

## Its header

sheet-no-header = Manca l’intestazione. Servono i nomi sopra i punti, o sopra «dichiarazione» e «prese»; oppure le colonne mano, giocatore, dichiarazione e prese.
sheet-no-names = Riga { $row }: sopra queste intestazioni mancano i nomi dei giocatori.
sheet-unknown-headings = Riga { $row }: da «{ $found }» non si capisce quale sia la dichiarazione e quali le prese. Scrivi «dichiarazione» e «prese» sotto ogni nome.
sheet-no-rounds = Il foglio ha un’intestazione, ma nessuna mano sotto.
sheet-column-missing = Riga { $row }: nell’intestazione manca la colonna «{ $column }». Servono mano, giocatore, dichiarazione e prese; oppure mano e poi «Anna dichiarazione» e «Anna prese» per ogni giocatore.
sheet-column-twice = Riga { $row }: la colonna «{ $column }» compare due volte.
sheet-column-alone = Riga { $row }: alla colonna «{ $found }» manca la colonna «{ $column }» con lo stesso nome.
sheet-column-unread = Riga { $row }: la colonna { $column } («{ $found }») contiene punti, ma non è intestata come quelle degli altri. Intestala allo stesso modo, o toglila.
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
sheet-player-missing = Riga { $row }: { $player } manca nella mano { $round }, ma gioca prima e dopo. Le mani di ognuno devono essere di fila; se vale 0, scrivi 0.
sheet-came-late = { $player } gioca dalla mano { $round }.
sheet-left-early = { $player } ha lasciato dopo la mano { $round }, quindi non può vincere.
sheet-start-range = Riga { $row }: i punti di partenza di { $player } devono essere un intero da -{ $limit } a { $limit }, non «{ $found }».
sheet-start-unclear = Riga { $row }: { $player } ha due volte dei punti di partenza, o non gioca nessuna mano.
sheet-not-points = Riga { $row }, mano { $round }, { $player }: «{ $found }» non sono né i punti di una mano, come 20, 11 o 2-, né dichiarazione e prese, come 1/2.
sheet-became-date = Riga { $row }, mano { $round }, { $player }: il foglio di calcolo ha trasformato una casella come 1/2 in una data, «{ $found }». Formatta queste caselle come testo e riscrivile.
sheet-points-misfit = Riga { $row }, mano { $round }, { $player }: i punti «{ $found }» non tornano con la dichiarazione { $bid }.
sheet-points-differ = Riga { $row }, mano { $round }, { $player }: dichiarazione e prese danno { $given }, ma il foglio dice { $found }.
sheet-total-differs = Riga { $row }, { $player }: le mani danno un totale di { $after }, o { $before } prima delle cavallette, ma il foglio dice { $found }.
sheet-other-deals = Riga { $row }: questa partita è stata distribuita con { $found } carte, non come nel regolamento. Aggiungi una colonna «carte» con questi numeri, o indicali come regola della casa.
sheet-points-no-sum = Riga { $row }, mano { $round }: con queste regole i punti non corrispondono a prese la cui somma sia il numero di carte, { $size }.
sheet-points-impossible = Riga { $row }, mano { $round }, { $player }: con queste regole la mano non può dare «{ $found }» con un numero di carte pari a { $size }.
sheet-points-unclear = Riga { $row }, mano { $round }, { $player }: con queste regole «{ $found }» può venire da dichiarazioni e prese diverse. Scrivile entrambe, ad esempio 1/2.
sheet-bid-needed = Riga { $row }, mano { $round }, { $player }: questo punteggio conta di quanto si sbaglia, e la dichiarazione non è scritta.
sheet-bids-add-up = Riga { $row }, mano { $round }: la somma delle dichiarazioni è il numero di carte, { $size }, e queste regole lo vietano.
sheet-bad-rules = colonna house_rules: { $cause }.
sheet-rules-differ = Riga { $row }: la colonna house_rules dice qui qualcosa di diverso da una riga precedente.
sheet-own-rules = Riga { $row }: questo foglio indica regole diverse da quelle scelte, e valgono le sue.
sheet-other-scoring-rulebook = I punti seguono il regolamento, non il punteggio scelto. { $cause }
sheet-other-scoring-ten-and-two = I punti seguono «dieci e due, o meno due», non { $chosen ->
        [rulebook] il regolamento
       *[other] il punteggio scelto
    }. { $cause }
sheet-other-scoring-ten-and-one = I punti seguono «dieci e uno per presa», non { $chosen ->
        [rulebook] il regolamento
       *[other] il punteggio scelto
    }. { $cause }
sheet-net-points = Riga { $row }: in «{ $found }» la cavalletta è già sottratta. Scrivi i punti di ogni mano, come 20, 11 o 2-.
sheet-running-totals = Riga { $row }: «{ $found }» è un totale progressivo. Scrivi i punti di ogni mano, come 20, 11 o 2-.
sheet-unclear-order = Riga { $row }: in «{ $found }» viene prima la dichiarazione o prima le prese? Le somme tornano in entrambi i casi.
sheet-unclear-ten = Riga { $row }: uno dei 20 della mano 10 dev’essere dieci prese dichiarate e fatte. Scrivilo come 10/10.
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
sheet-other-length = Riga { $row }: le prese della mano { $round } fanno { $found }, il che non torna se le carte salgono fino a { $max_hand }. Il foglio torna se salgono fino a { $fits }. È così?
sheet-max-hand-range = Riga { $row }: max_hand deve essere un numero intero da 1 a { $limit }, non «{ $found }».
sheet-max-hand-differs = Riga { $row }: qui max_hand è { $found }, ma è { $other } in una riga precedente o secondo la tua scelta.
sheet-not-a-date = «{ $found }» non è una data. Scrivila come anno-mese-giorno, per esempio 2026-12-24.
sheet-unclear-date = La data { $found } può essere { $one } o { $other }, quindi resta fuori.
sheet-date-left-out = «{ $found }» non è una data come 2026-12-24, quindi resta fuori.
sheet-round-in-play = Riga { $row }: la mano { $round } non ha ancora prese, quindi non conta.
sheet-player-absent = Riga { $row }: per { $player } non c’è scritto nulla, quindi questo nome resta fuori dalla partita.

## The season

season-in-file = { $path }: { $cause }
season-stops-short = Si ferma dopo la mano { $round } di { $count }, quindi non conta. Se la partita è finita lì, aggiungi al foglio una colonna ended_early con «yes».
season-one-person-twice = { $one } e { $other } hanno giocato nella stessa partita, quindi non possono contare come una sola persona.
season-unknown-merge = --merge vuole GRAFIA=NOME, dove la grafia è un nome di queste partite, non «{ $found }».
season-impossible-round = Partita { $game }, mano { $round }: dichiarazioni e prese non tornano con il numero di giocatori o di carte.
season-no-games = Nessuna partita è ancora arrivata alla fine.
season-copies-differ = Le copie di una partita sono diverse. Conta la più lunga, e tra queste l’ultima indicata ({ $game }).
season-likely-copies = Due partite sembrano la stessa, e contano entrambe: { $one }, e { $other }. Se è la stessa, lascia fuori un file.
season-bots-left-out = I bot restano fuori. Per contarli: --bots.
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
