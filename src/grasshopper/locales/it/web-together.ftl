## Opening a table, and joining one

together-host-title = Giocare insieme
together-host-text = Apri un tavolo per la famiglia e gli amici. Entrano dal loro telefono, oppure usate tutti questo dispositivo.
together-host = Apri un tavolo
together-your-name = Il tuo nome
together-name = Nome
together-name-missing = Scrivi un nome, per favore.
together-door-title = Entra in una partita
together-type-code = Entra con un codice
together-code = Il codice del tavolo
together-code-where = Sei lettere. Chiedilo a chi ha aperto il tavolo.
together-code-missing = Scrivi il codice, per favore.
together-find = Trova il tavolo
together-invited = { $name } ti invita a giocare!
together-join = Entra
together-full = Questo tavolo è al completo.
together-begun = Questa partita è già cominciata.
together-over = Questa partita è finita.
together-was-playing = Uno di questi posti è tuo? Apri la partita sul dispositivo su cui giocavi. Se l’hai perso, { $name } può darti un nuovo link.
together-watch = Guarda il tavolo
together-late-text = Puoi prendere il posto di un bot, con le sue carte e i suoi punti, se gli altri sono d’accordo.
together-late-which = Quale posto?
together-late-ask = Chiedi il posto di { $name }
together-late-waiting = Lo stiamo chiedendo agli altri…
together-late-refused = Gli altri preferiscono continuare così.

## The lobby

together-lobby = Il vostro tavolo
together-invite-title = Invita gli altri
together-closed = Per ora solo questo computer raggiunge il gioco. Invita i telefoni e i tablet di casa.
together-shut-out = I telefoni non raggiungono il gioco.
together-invite = Invita
together-open-title = Aprire il gioco alla rete di casa?
together-open-text = Ogni dispositivo sullo stesso Wi-Fi potrà raggiungere il gioco finché non lo fermi. Fallo solo su una rete di cui ti fidi. Se il computer chiede del firewall, consenti la connessione.
together-open = Sì, apri
together-unreachable = Gli altri dispositivi non raggiungono questo gioco. Avvialo con «--lan» per farli entrare.
together-scan = Inquadralo con il telefono
together-or-type = Oppure apri { $address } ed entra con questo codice:
together-qr = Codice QR dell’invito
together-link = Link dell’invito
together-copy = Copia
together-copied = Il link è stato copiato.
together-copy-by-hand = Il link è selezionato. Ora copialo.
together-share = Condividi
together-players = Giocatori
together-players-and-host = Giocatori, pausa e altro
together-add-bot = Aggiungi un bot
together-add-here = Aggiungi un giocatore su questo dispositivo
together-add-here-text = Vi passate il dispositivo. Tra un turno e l’altro, un sipario nasconde le carte.
together-add = Aggiungi
together-move-up = Sposta in su: { $name }
together-moved = { $name } ora ha il posto { $place }.
together-rules = Regole
together-youngest = Chi è più giovane e dà le carte per primo?
together-by-lot = Tira a sorte
together-length =
    { $cards ->
        [one] { house-rounds } con una carta
       *[other] { house-rounds }, fino a { $cards } carte
    }
together-hints = Chi può chiedere suggerimenti?
together-hints-note = Tutti vedono chi li ha.
together-clock = Tempo per ogni mossa
together-clock-none = Senza limite
together-clock-seconds = { $seconds } s
together-clock-note = Quando il tempo scade, un bot fa quella sola mossa.
together-clock-is =
    { $seconds ->
        [one] Un secondo per ogni mossa
       *[other] { $seconds } secondi per ogni mossa
    }
together-start = Inizia la partita
together-too-few = Serve ancora un giocatore, o un bot.
together-waiting = Tra poco { $name } farà iniziare la partita.
together-host-away = { $name } non c’è. Dopo un minuto e mezzo un’altra persona qui diventa ospitante e può iniziare.

## A seat

together-mark-you = Tu
together-mark-this-device = Questo dispositivo
together-mark-host = Ospitante
together-mark-youngest = Primo mazziere
together-mark-away = Assente
together-mark-program = A questo posto gioca un programma
together-mark-stand-in = Gioca un bot al suo posto
together-mark-hints = Ha i suggerimenti
together-mark-new-link =
    { $count ->
        [one] Ha ricevuto un nuovo link
       *[other] Ha ricevuto { $count } nuovi link
    }
together-options = Opzioni: { $name }
together-level = Quanto gioca bene?
together-rename = Cambia il nome
together-save = Salva
together-make-host = Passa il ruolo di ospitante
together-remove = Togli dal tavolo
together-remove-text = { $name } lascia il posto e può rientrare con l’invito.
together-leave = Lascia la partita
together-leave-text = Un bot continua per { $name }. Puoi tornare e riprendere il posto quando vuoi.
together-stand-in = Fai giocare un bot
together-no-program = Qui gioco io, non un programma
together-take-back = Riprendo il mio posto
together-carry = Passa a un altro dispositivo
together-seat-link-title = Link privato: { $name }
together-seat-link-text = Inquadralo con l’altro dispositivo, oppure apri lì il link. La partita continua con lo stesso posto e le stesse carte.
together-seat-link-secret = Tienilo segreto: chi ha questo link può vedere le carte e giocarle.
together-seat-link = Link privato
together-seat-qr = Codice QR del link privato
together-drop = Togli il posto da questo dispositivo
together-drop-text = Fallo solo quando il posto è aperto sull’altro dispositivo. Senza il link, solo chi ospita può farti rientrare.
together-reissue = Nuovo link per un telefono perso
together-reissue-text = { $name } riceve un nuovo link privato e quello vecchio smette di funzionare. Tutti al tavolo lo vedono.
together-reissue-yes = Crea un nuovo link
together-seat-lost-title = Nessun posto qui
together-lost-replaced = Chi ospita ha creato un nuovo link per questo posto, quindi questo non funziona più. Se il posto è tuo, chiedi il nuovo link.
together-lost-removed = Questo posto non è più al tavolo.
together-lost-unknown = Questo link non apre nessun posto a questo tavolo. Forse ne manca un pezzo.
together-to-table = Vai al tavolo

## During the game

together-pause = Metti in pausa
together-resume = Continua
together-paused = La partita è in pausa. Aspetta quanto volete.
together-end = Finisci dopo la mano { $round }
together-play-on = Gioca comunque tutte le mani
together-ending = Questa è l’ultima mano.
together-delete = Elimina questa partita
together-delete-text = La partita e la sua registrazione vengono eliminate per tutti. Non si può annullare.
together-delete-yes = Elimina
together-seconds-left =
    { $seconds ->
        [one] Ancora un secondo
       *[other] Ancora { $seconds } secondi
    }
together-pass = { $name }, tocca a te!
together-cards-of = Può guardare solo { $name }.
together-undo-asks = Prima lo chiediamo agli altri.
together-undo-move = { $name } ritira: { $move }.
together-undo-yes = Chiedi agli altri
together-proposal-take-back = { $name } vorrebbe ritirare una mossa ({ $move }).
together-proposal-take-over = { $name } vorrebbe giocare al posto di { $bot }.
together-undecided = Aspettiamo: { $names }
together-agree = D’accordo
together-disagree = No
together-show-cards = Mostra le mie carte
together-cards-hidden = Tutte le carte sono nascoste. Tutti possono guardare.
together-rematch-ready = Ti aspetta una rivincita.
together-rematch-join = Entra nella rivincita
together-offline = Nessuna connessione. La tua partita è al sicuro e riprende da sola quando la connessione torna.
together-online = La connessione è tornata.
together-gone-title = Tavolo non trovato
together-gone = Non c’è nessun tavolo con questo codice. Forse c’è un errore nel codice, oppure la partita è stata eliminata.
together-forget = Togli dalla mia lista

## News

together-news-joined = { $name } ora è al tavolo.
together-news-left = { $name } ha lasciato il tavolo.
together-news-away = { $name } non c’è.
together-news-here = { $name } è di nuovo qui.
together-news-host = Ora è { $name } a ospitare.
together-news-new-link = { $name } ha ricevuto un nuovo link da chi ospita. Quello vecchio non funziona più.
together-news-stand-in = Un bot gioca per { $name }.
together-news-back = { $name } gioca di nuovo.
together-news-late = Il tempo è scaduto, così un bot ha giocato per { $name }.
together-news-took-over = Ora { $name } gioca al posto di { $bot }.
together-news-taken-back = { $name } ha ritirato la mossa.
together-news-move-stands = La mossa di { $name } resta valida.
together-news-hints = { $name } ora può chiedere suggerimenti.
together-news-no-hints = { $name } ora gioca senza suggerimenti.
together-news-resumed = La partita continua.
together-news-not-ending = Alla fine si giocano tutte le mani.

## Reactions

together-react = Di’ qualcosa
together-says = { $name }: { $words }
together-reaction-hello = Ciao!
together-reaction-well-played = Bella mossa!
together-reaction-wow = Wow!
together-reaction-oops = Ops!
together-reaction-laugh = Ah ah!
together-reaction-thanks = Grazie!

## The TV

together-tv = Mostra il tavolo sulla TV
together-tv-text = Un grande schermo mostra la presa, le dichiarazioni e i punti, mai le carte di qualcuno. Quelle restano sui telefoni.
together-tv-type = Apri questo indirizzo nel browser della TV:
together-tv-link = Link per la TV
together-tv-here = Aprilo qui in una nuova scheda
together-tv-title = Vieni a giocare con noi!
together-free-seat = Tu?
