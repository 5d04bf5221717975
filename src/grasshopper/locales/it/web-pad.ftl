## The pad's first page

pad-title = Segnapunti
pad-intro = Voi giocate con le carte vere, ai conti penso io.
pad-new-game = Nuova partita
pad-go-on = Continua a giocare
pad-earlier = Partite precedenti
pad-show-more = Mostra altre
pad-companies = Compagnie precedenti
pad-other-company = Altre persone
pad-names = Giocatori
pad-names-order = in senso orario
pad-name-of = Giocatore { $number }
pad-name-twice = { $name } c’è già. Dai a ognuno un nome diverso.
pad-add-player = Aggiungi un giocatore
pad-remove-player = Togli il giocatore { $number }
pad-youngest = Chi è più giovane dà le carte per primo
pad-start = Inizia
pad-install = Installa come app
pad-working = Un momento…

## A round

pad-round-of = Mano { $round }/{ $count }
pad-deal =
    { $count ->
        [one] 1 carta a testa
       *[other] { $count } carte a testa
    }
pad-blind = Mano al buio!
pad-blind-how = Una carta a testa, senza guardare.
pad-deals = { $name } dà le carte
pad-leads = { $name } apre
pad-leads-first = { $name } apre la prima
pad-bids-so-far = finora { $sum } su { $size }
pad-bids-over = { $count } in più
pad-bids-under = { $count } in meno
pad-bids-even = alla pari
pad-column-bid = Dich.
pad-column-tricks = Prese
pad-column-points = Punti
pad-column-total = Totale
pad-cell-bids = { $name }, dichiarazione:
pad-cell-tricks = { $name }, prese:
pad-ahead = in testa
pad-ask-bids = { $name }, quanto dichiari?
pad-ask-tricks = { $name }, quante prese?
pad-ask-taker = Chi fa la presa { $number } di { $size }?
pad-mark-tricks = Presa per presa
pad-tricks-add-up = Le prese tornano.
pad-tricks-do-not-add-up = Ricontate!
pad-tricks-mismatch = Le prese fanno { $sum } invece di { $size }. Tocca la casella sbagliata.
pad-accept = Prossima mano
pad-accept-last = Al podio
pad-undo = Annulla l’ultimo tocco
pad-undone = Annullato: { $what }
pad-redo = Ripristina
pad-redone = Ripristinato: { $what }
pad-step-accept = la chiusura della mano { $round }
pad-step-correction = la correzione della mano { $round }
pad-key-digits = Scrivi questo numero; presa per presa, segna una presa al giocatore di questa riga
pad-key-ten = Scrivi 10
pad-key-totals = Fai leggere i totali allo screen reader
pad-key-sheet = Mostra o chiudi il foglio dei punti

## A game

pad-sheet-help = Tocca una casella per correggerla.
pad-correct = Correggi la mano { $round }
pad-corrected = La mano { $round } è corretta.
pad-save = Salva
pad-more = Altro
pad-this-game = Questa partita
pad-edit = Nomi, regole e data
pad-seating = Chi siede dove
pad-seating-help = In senso orario. Ognuno tiene i suoi punti.
pad-seating-from = Si entra o si esce dalla mano { $round }. Chi esce non può vincere.
pad-seating-count = Mano { $round }: al tavolo devono essere da { $lowest } a { $highest }.
pad-seating-took-tricks = { $name } ha delle prese nella mano { $round }. Correggi prima quella mano.
pad-seating-mend = Correggi le mani precedenti
pad-first-round = Prima mano
pad-last-round = Ultima mano
pad-added-bid = Dichiarazione nella mano { $round }, senza prese
pad-leaves = Esce
pad-stays = Resta
pad-remove = Togli
pad-move-up = Sposta su { $name }
pad-move-down = Sposta giù { $name }
pad-starts-on = Punti di partenza
pad-share = Condividi come link
pad-share-help = Tutta la partita è nel link. Chi lo apre può aggiungerla alla sua stagione.
pad-share-local = Questo indirizzo vale solo su questo computer. Altrove, metti la parte dal # in poi dopo l’indirizzo di quel segnapunti.
pad-shared-add = Aggiungi alla mia stagione
pad-shared-damaged = Questo link è incompleto, o viene da un Grasshopper più recente. Fattelo rimandare.
pad-length-misfit = Le mani già scritte non vanno bene per queste carte.
pad-print = Stampa
pad-export = Esporta CSV
pad-end-now = Chiudi qui la partita
pad-resume = Continua a giocare
pad-delete = Elimina questa partita
pad-delete-question = La partita sparirà da questo browser e dalla stagione. Non si può annullare.
pad-delete-yes = Elimina
pad-final-score = Risultato
pad-ended-early =
    { $count ->
        [one] Chiusa dopo 1 mano.
       *[other] Chiusa dopo { $count } mani.
    }
pad-again = Un’altra partita
pad-game-gone = Questa partita non è in questo browser.
pad-changed-elsewhere = La partita è cambiata in un’altra scheda. Dai un’occhiata, poi tocca di nuovo.
pad-cannot-store = Questo browser non salva la partita. Tieni aperta la pagina ed esporta il foglio da «Altro» prima di chiuderla.
pad-no-room = Questo browser non accetta altri dati.

## Paper

pad-paper = Fogli vuoti
pad-paper-preview = Il foglio come verrà stampato
pad-paper-date = Data
pad-paper-cards = Carte
pad-paper-scoring = Dichiari 0 e non fai prese: { $zero }. Dichiarazione esatta: { $kept }. Altrimenti: { $missed }.
pad-paper-grasshopper = Si segna con un meno (2-), e alla fine costa { $cost }.
pad-length-of =
    { $count ->
        [one] { house-rounds }, 1 carta
       *[other] { house-rounds }, fino a { $count } carte
    }

## Files

pad-files = Importa e salva
pad-import = Importa partite
pad-import-help = Fogli dei punti in CSV o Excel (.xlsx), o partite registrate.
pad-import-help-csv = Fogli dei punti salvati in CSV, o partite registrate.
pad-import-choose = Scegli i file
pad-import-open = Apri la partita
pad-import-is-backup = Questo è un backup: usa «Carica un backup» qui sotto.
pad-import-example = Per esempio, un nome sopra dichiarazione e prese. Va bene anche una colonna a testa, con i punti (20, 11, 2-) o dichiarazione/prese (1/2).
pad-import-template = Salva un modello
pad-import-bid-first = Prima la dichiarazione
pad-import-tricks-first = Prima le prese
pad-import-ignore-points = Conta in base a dichiarazioni e prese
pad-import-which-day = { $names }: che giorno era?
pad-copy-differs = Questa partita è stata modificata in due posti. Qual è la copia giusta?
pad-copy-alike = Due partite sembrano la stessa serata. Finché non decidi, ne conta una sola.
pad-copy-here = Conta adesso
pad-copy-other = L’altra
pad-copy-keep = Tieni quella che conta
pad-copy-replace = Prendi l’altra
pad-copy-keep-both = Sono due partite
pad-copy-kept = La partita resta com’era.
pad-copy-replaced = L’altra copia l’ha sostituita.
pad-copy-both = Restano entrambe le partite.
pad-copy-deleted = Questa partita è stata eliminata in un posto e modificata in un altro. Finché non decidi, resta eliminata.
pad-copy-stay-deleted = Lasciala eliminata
pad-copy-stays-deleted = La partita resta eliminata.
pad-was-deleted = Questa partita è stata eliminata e resta tale, a meno che tu non la voglia.
pad-bring-back = Recuperala
pad-brought-back = La partita è tornata.
pad-copy-too-late = Nel frattempo la partita è cambiata: non si può annullare.
pad-copy-more = Altre domande dopo queste: { $count }
pad-answer-first = Potrai modificare di nuovo questa partita dopo aver scelto la copia giusta.
pad-differs-cell = Mano { $round }, { $name }
pad-differs-present = Al tavolo
pad-differs-rounds = Mani giocate
pad-differs-ended = Finita prima
pad-differs-lead = Chi apre
pad-differs-lead-bidder = chi dichiara di più
pad-differs-lead-winner = chi fa la presa
pad-games-added =
    { $count ->
        [0] Nessuna partita nuova: c’era già tutto.
        [one] 1 partita aggiunta.
       *[other] { $count } partite aggiunte.
    }
pad-games-updated =
    { $count ->
        [one] 1 partita è stata modificata o eliminata, come già altrove.
       *[other] { $count } partite sono state modificate o eliminate, come già altrove.
    }
pad-games-older =
    { $count ->
        [one] 1 partita qui è più recente e resta com’è.
       *[other] { $count } partite qui sono più recenti e restano come sono.
    }
pad-nothing-changed = Non è cambiato nulla.
pad-move = Backup
pad-move-help = Le tue partite sono solo in questo browser. Salvale tutte in un file, da conservare o da caricare su un altro dispositivo. Nessuna partita conta due volte.
pad-move-private = Il file contiene anche i tuoi posti ai tavoli, quindi tienilo in famiglia.
pad-save-all = Salva tutto
pad-load-all = Carica un backup
pad-load-not-ours = Questo file non è stato creato con «Salva tutto».
pad-load-newer = Questo file viene da un Grasshopper più recente. Prima aggiorna.
pad-load-damaged = Questo file è danneggiato.

## The season

pad-season = Stagione
pad-season-empty = Nessuna partita è ancora finita. Qui contano sia le partite sul segnapunti sia quelle sullo schermo.
pad-season-company = Compagnia
pad-season-bots = Conta anche i bot
pad-season-per-round = { $points } a mano
pad-season-chart = Il rating nel tempo
pad-season-rating-help = Le persone partono da 1000, e il rating dei quattro bot non cambia mai. Un ampio vantaggio su giocatori forti lo fa salire di più.
pad-season-records = Record
pad-season-left-out = Fuori dalla stagione
pad-season-unfinished = Questa partita è ferma dopo la mano { $round } di { $count }. Conta nella stagione quando è finita.
pad-merge = Una persona, due nomi?
pad-merge-spelling = Questo nome
pad-merge-name = conta come
pad-merge-go = Unisci
pad-merged = { $spelling } conta come { $name }.
pad-unmerge = Separa
pad-rename = Rinomina qualcuno
pad-rename-whom = Nome attuale
pad-rename-to = Nuovo nome
pad-renamed = { $former } ora si chiama { $name }.
pad-forget-name = Dimentica «{ $former }»
