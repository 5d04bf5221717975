## A club and its members

club-title = Club
club-about = Un club è la tua famiglia o il tuo gruppo di amici, con la stessa storia su ogni telefono e partite che possono durare una settimana. Non servono account né password.
club-keep = Tieni questa compagnia
club-keep-about = Una sola storia per tutti, su ogni telefono
club-founded-here = Qualcuno a questo tavolo ha fondato questo club. Entra anche tu!
club-found = Fonda un club
club-found-another = Fonda un altro club
club-name = Il nome del club
club-name-example = Le domeniche dalla nonna
club-name-missing = Dai un nome al club, per favore.
club-code-too = Qui vale anche il codice o il link di un club.
club-invited = Questo club ti invita. Chi sei?
club-i-am = Sono { $name }
club-join = Entra nel club
club-already-member = Sei già membro? Sull’altro dispositivo tocca il tuo nome in Membri, oppure chiedi un nuovo link a chi organizza.
club-tab-play = Gioca
club-tab-history = Storia
club-tab-members = Membri
club-last-copy = Questo è il club come l’hai visto l’ultima volta.
club-invite = Invita qualcuno
club-invite-about = Chi ha questo link o codice può entrare.
club-invite-link = Il link d’invito
club-private-link = Il link privato
club-qr = Il link come codice QR
club-or-type = Oppure apri { $address }, scegli «Entra con un codice» e scrivi:
club-organiser = Organizza
club-here = Su questo dispositivo
club-no-device = Ancora senza dispositivo
club-add-here = Aggiungi qualcuno su questo dispositivo
club-add-here-about = Per un bambino, o per chi non ha un telefono. Gli passerai questo dispositivo al suo turno.
club-export = Scarica tutto
club-rename = Rinomina il club
club-renew = Rinnova l’invito
club-renew-about = Il vecchio link e il vecchio codice non varranno più. Chi è già entrato resta.
club-delete = Elimina il club
club-delete-about = { $name } e tutta la sua storia spariranno, per tutti e per sempre. Prima puoi scaricare tutto.
club-device = Aggiungi un altro dispositivo
club-device-about = Chi lo apre è { $name } nel club. Vale una volta sola, entro { $minutes } min.
club-link = Sostituisci un link perso
club-link-warning = { $name } riceve un nuovo link con tutte le partite e i posti. I suoi dispositivi attuali restano fuori.
club-link-about = Dallo solo a { $name }. Chi lo ha vede le sue carte e può giocare al suo posto.
club-promote = Nomina organizzatore
club-demote = Togli il ruolo di organizzatore
club-merge = Unisci a un altro membro
club-merge-with = { $name } è la stessa persona di
club-merge-about = Le partite di { $name } conteranno per { $other }. Non si può annullare.
club-drop = Togli da questo dispositivo
club-drop-warning = { $name } resta nel club. Senza un altro dispositivo, si rientra solo con un nuovo link o con un link di recupero.
club-remove = Rimuovi dal club
club-remove-warning = { $name } perde subito l’accesso al club e a tutti i suoi tavoli.
club-shut = Questo dispositivo non può più aprirlo
club-lost-replaced = Il link di questo dispositivo è stato sostituito, o il membro rimosso. Chi organizza può darti un nuovo link.
club-lost-deleted = Questo club non è più sul server.
club-lost-unknown = Questo dispositivo non fa parte del club. Chiedi l’invito, o un nuovo link se sei già membro.
club-forget = Dimentica questo club
club-recovery = Link di recupero
club-recovery-about = Se tutti i dispositivi dimenticano { $club }, con questo link { $name } rientra e torna a organizzare. Conservalo altrove e non mostrarlo a nessuno.
club-recovery-type = Queste lettere valgono in «Entra con un codice», anche se l’indirizzo del server cambia:
club-recovery-kept = L’ho messo al sicuro
club-recovery-later = Più tardi
club-recovery-due = Salvalo o stampalo, per poter sempre rientrare.
club-recovery-make = Crea un link di recupero
club-recovery-replaces = Quello precedente non si può mostrare di nuovo. Vale finché non ne crei un altro.
club-recovery-first = { $name } organizza il club, e potrebbe restare fuori per sempre. Prima metti al sicuro un link di recupero.
club-recovery-helps = Un link di recupero continua a valere. Se non trovi il tuo, prima creane uno.
club-recovery-have = Se lo organizzi tu, scrivi o incolla il link di recupero come codice.
club-remove-renews = L’invito viene rinnovato, quindi il vecchio link e il vecchio codice non varranno più. Le sue partite restano, e puoi riammettere questa persona.
club-removed = Ex membri
club-let-back = Riammetti
club-let-back-about = { $name } torna membro, con tutte le sue partite, e riceve un nuovo link.
club-load = Carica il file di un club
club-load-about = Chi sei? Organizzerai tu il club, e gli altri sceglieranno il loro nome quando li inviti.
club-load-other = Questo non è un file completo di «Scarica tutto» di un club.
club-uncredited = Questa partita non conta per { $names }, perché lì la maggior parte delle scelte l’ha fatta un bot.

## Playing

club-due = I tuoi club e i tuoi turni
club-tables = In tavola
club-no-tables = Nessuna partita in corso.
club-new-game = Nuova partita
club-who-plays = Chi gioca?
club-bots = Bot
club-two-to-seven = Servono da due a sette giocatori, di cui almeno un membro.

## The history

club-standings = Classifica
club-no-games = Le partite ai tavoli del club contano da sole.
club-no-daily = Qui compariranno i risultati di tutti.
club-earlier-games = Partite precedenti
club-figures = Media: { $average }. Dichiarazioni esatte: { $exact } su { $rounds }.
club-figures-grasshoppers = Cavallette: { $grasshoppers }.
club-duel-against = Contro
club-duel-won = Davanti
club-duel-drawn = Pari
club-duel-lost = Dietro
club-corrected = corretta
club-corrected-by = Corretta da { $name }. I totali di prima: { $totals }.
club-remove-game = Togli dalla storia
club-remove-game-about = Questa partita non conterà per nessuno finché non viene rimessa. Tutti vedono che l’hai tolta tu.
club-taken-out-by = tolta da { $name }
club-former-member = un ex membro
club-mark-hints = con suggerimenti
club-mark-substitute = con un sostituto
club-bot-seat = { $name } (bot)
club-for-nobody = In questi posti ha giocato un bot o un ospite, perciò non contano per nessuno: { $names }.
club-put-back = Rimettila
club-taken-out-games = Partite tolte
club-add-to = Aggiungi a { $club }
club-add-games = Aggiungi partite
club-add-games-about = Le partite del segnapunti, di altri tavoli e dei file contano una volta sola, anche se aggiunte più volte. Un nome nuovo diventa membro.
club-add-files = Scegli fogli o registrazioni
club-add-all = Aggiungile tutte
club-file-too-large = { $name } supera 1 MB, troppo per un foglio dei punti.
club-game-counts = Questa partita conta lì.
club-game-looks-like = Il club ha una partita che somiglia a questa. Indica se è la stessa.
club-game-differs = Questa partita è stata modificata anche su un altro dispositivo. Scegli la copia giusta.
club-game-taken-out = Questa partita è stata tolta dal club e lì non conta.
club-game-waits = Aspetta su questo dispositivo finché il server è raggiungibile.
club-waiting-count = ancora da aggiungere: { $count }
club-withdraw = Togli da questa lista

## Slow games

slow-pace = Ritmo
slow-pace-live = Tutta d’un fiato
slow-pace-slow = In più giorni
slow-about = Ognuno muove quando ha un momento, e la pagina iniziale mostra dove tocca a te. Meglio le partite brevi.
slow-length =
    { house-rounds }, circa { $days ->
        [one] 1 giorno
       *[other] { $days } giorni
    } se una mossa richiede { $hours } ore
slow-since = Dalla tua ultima visita
slow-earlier-rounds = Le mani precedenti sono sul foglio dei punti.
slow-next = Tocca a te in un’altra partita
slow-nothing-due = Per ora niente da fare. Torna più tardi.
slow-waited = Si aspetta { $name } da { $time }.

## Notifications

push-switch = Avvisami quando tocca a me
push-failed = Questo browser non è riuscito ad attivare le notifiche. Riprova più tardi.
push-not-http = Le notifiche del turno richiedono un indirizzo https, e questo server ha solo http.
push-not-iphone = Un iPhone o un iPad ti avvisa solo dalla schermata Home: scegli Condividi, poi Aggiungi alla schermata Home, e aggiungi quell’app come altro dispositivo.
push-not-browser = Questo browser non può avvisarti del tuo turno.
push-not-server = Questo server non invia notifiche del turno. Chi lo gestisce può installarle.
push-not-denied = Per sapere quando tocca a te, consenti le notifiche di questo sito nelle impostazioni del browser.

## A club evening

evening-title = Serata del club
evening-list = Serate del club
evening-new = Organizza una serata
evening-about = Ogni tavolo riceve le stesse carte, così la fortuna si annulla, e i tavoli si rimescolano a ogni partita. Non devi giocare per forza.
evening-who = Chi c’è?
evening-table-size = Giocatori per tavolo
evening-seating = Tavoli: { $tables }. Bot nei posti liberi: { $bots }.
evening-four-to-sixty = Per una serata servono da 4 a 60 persone.
evening-begin = Inizia la serata
evening-running = In corso
evening-over = La serata è finita
evening-call-off = Annulla la serata
evening-call-off-about = Le partite finite restano nella storia. Quelle in corso finiscono ora e non contano per nessuno.
evening-called-off = La serata è stata annullata
evening-no-game = Non c’è classifica, perché nessuna partita ha contato.
evening-left = ha lasciato
evening-table-gone = Questo tavolo è stato sparecchiato, come succede quando una serata viene annullata.
evening-game-of = Partita { $game } di { $games }
evening-table = Tavolo { $number }
evening-table-done = Finita
evening-no-standings = La classifica arriva quando la prima partita è finita a tutti i tavoli.
evening-scoring = I tuoi punti dicono di quanto hai superato la media di chi aveva le stesse carte.
evening-still-playing =
    { $count ->
        [one] 1 tavolo gioca
       *[other] { $count } tavoli giocano
    } ancora
evening-next-table = Al tuo prossimo tavolo
evening-projector = Mostra sul proiettore
evening-projector-about = Questo link mostra i tavoli e la classifica. Non mostra carte e non può cambiare nulla.
evening-projector-link = Il link del proiettore
evening-projector-here = Apri su questo dispositivo
evening-change = Cambia giocatori o partite
evening-change-about = Chi arriva tardi entra alla prossima partita. Un bot continua per chi se ne va.
evening-move-on = Sblocca
evening-move-on-about = Un bot gioca le carte finché la persona non riprende il suo posto. Se fa la maggior parte delle scelte, la partita non conta per lei.
evening-stand-in = Fai giocare un bot per { $name }
evening-stand-in-all = Fai finire la partita ai bot
