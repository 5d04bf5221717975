illegal-game-over = la partita è finita
illegal-not-a-move = { $move } non è né una dichiarazione né una carta come R7
illegal-bid-first = tutti dichiarano prima che si giochi una carta
illegal-bids-closed = le dichiarazioni sono chiuse, ora si gioca una carta
illegal-bid-range = si dichiara da 0 al numero di carte ricevute, qui { $size }, quindi { $bid } non è ammesso
illegal-bids-add-up = chi dà le carte non può dichiarare { $bid }, perché la somma delle dichiarazioni sarebbe il numero di carte, { $size }
rules-number = «{ $field }» deve essere un numero intero da { $lowest } a { $highest }
rules-choice = «{ $field }» deve essere { $one } o { $other }
rules-hands-list = «hands» deve essere un elenco da 1 a { $highest } numeri di carte
rules-blind-size = «blind» richiede un’ultima mano di 1 carta, non { $size }
rules-not-an-object = «{ $field }» deve essere un oggetto JSON
rules-unknown = questa versione di Grasshopper non conosce la regola { $found }
rules-flag-differs = --{ $flag } contraddice --rules, secondo cui è { $found }. Indicane solo uno.
rules-option = --rules: { $cause }
illegal-not-in-hand = si può giocare solo una delle proprie carte, e { $card } non lo è
illegal-must-trump = si è aperto con una briscola, quindi chi ne ha una deve giocarla, e { $card } non è una briscola

name-empty = Scrivi un nome.
name-too-long = Un nome può avere al massimo { $limit } caratteri.
name-has-controls = Un nome non può contenere caratteri di controllo.

file-missing = Il file { $path } non esiste.
file-unreadable = Impossibile leggere { $path }: { $cause }.
file-too-large = Il file supera il limite di { $limit } byte.
file-too-deep = I dati superano il limite di { $limit } livelli di annidamento.
file-empty = Il file è vuoto.
file-not-unicode = Il file non è testo Unicode. Salvalo in UTF-8 e riprova.
file-not-json = Il file è danneggiato o non è JSON: vedi riga { $line }, colonna { $column }.
file-number-too-long = Il file contiene un numero davvero troppo lungo.
file-key-twice = Il campo «{ $key }» compare due volte, con valori diversi.
missing-extra = Serve l’estensione «{ $extra }». Nella cartella del progetto esegui: pip install ".[{ $extra }]"
system-failure = Il sistema ha rifiutato: { $cause }

record-wrong-format = Questo non è il registro di una partita: il suo «format» dovrebbe essere «{ $format }».
record-newer = Questo registro ha la versione { $found }, e questo Grasshopper legge fino alla versione { $known }. Aggiorna Grasshopper.
record-in-round = Mano { $round }: { $cause }
record-at-bid = Mano { $round }, dichiarazione di { $player }: { $cause }
record-at-trick = Mano { $round }, presa { $trick }, { $player }: { $cause }
record-field-missing = nel registro manca il campo «{ $field }»
record-needs-object = «{ $field }» dovrebbe contenere un oggetto, non { $found }
record-needs-list = «{ $field }» dovrebbe contenere una lista, non { $found }
record-needs-seats = «{ $field }» richiede una voce per ciascuno dei { $seats } giocatori, e ne ha { $found }
record-needs-number = «{ $field }» dovrebbe essere un numero intero da { $lowest } a { $highest }, non { $found }
record-no-card = { $found } non è una carta; una carta si scrive R, Y, G o B con un numero da 1 a 20
record-no-name = «players» dovrebbe contenere nomi, non { $found }
record-player-count = Si gioca da { $lowest } a { $highest } giocatori, e questo registro ne ha { $found }.
record-hand-size = il numero di carte a testa è { $size }, ma { $player } ne ha { $found }
record-card-twice = { $card }, tra le carte di { $player }, è distribuita due volte
record-bid-out-of-turn = si dichiara a turno dalla sinistra del mazziere, e { $player } non ha ancora dichiarato
record-too-many-rounds = Il registro ha { $found } mani, e le sue regole ne ammettono { $limit }.
record-too-many-plays = Mano { $round }: si giocano { $found } carte, ma ne sono state distribuite solo { $limit }.
record-round-unfinished = La mano { $round } non è finita, eppure ne segue un’altra.

result-round = Mano
result-start = Partenza
result-legend = Ogni casella mostra (dichiarazione) prese e punti. Un meno dopo i punti è una cavalletta.
result-legend-plain = Ogni casella mostra (dichiarazione) prese e punti.
result-grasshoppers = Cavallette
result-misses = Mancate
result-total = Totale
result-winners =
    { $count ->
        [one] Vince { $names }.
       *[other] { $names } vincono a pari merito.
    }
result-unfinished = La partita non è finita.
