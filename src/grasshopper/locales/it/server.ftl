## At a table

table-not-found = Non c'è nessun tavolo con questo codice.
table-token-needed = Per farlo ti serve un posto al tavolo.
table-wrong-token = Questo link non corrisponde a nessun posto di questo tavolo.
table-link-replaced = L'ospitante ha creato un nuovo link per questo posto, quindi questo non funziona più.
table-seat-removed = Questo posto non è più al tavolo.
table-no-such-player = Questa persona non è al tavolo.
table-no-such-dealer = Il primo mazziere deve essere un posto da 0 a { $highest }.
table-host-only = Solo l'ospitante può farlo.
table-owner-only = Solo { $name } può farlo. Tu ospiti soltanto in sua assenza.
table-own-seat-only = Puoi riprendere solo il tuo posto.
table-own-mark-only = Solo chi occupa un posto può dire se lì gioca un programma.
table-started = Questa partita è già cominciata.
table-not-started = Questa partita non è ancora cominciata.
table-finished = Questa partita è finita.
table-not-finished = Questa partita non è ancora finita.
table-on-pause = La partita è in pausa.
table-full = Questo tavolo è al completo: ha { $limit } posti.
table-seats-do-not-fit = I posti non corrispondono alla partita. Ne serve uno per giocatore, con un proprio hash del token, e chi ospita deve essere una persona.
table-too-few = Per una partita servono almeno { $lowest } giocatori. Invita qualcuno o aggiungi un bot.
table-name-taken = A questo tavolo qualcuno si chiama già { $name }. Scegli un altro nome.
table-order-outdated = Il nuovo ordine deve nominare una volta ogni persona al tavolo.
table-last-person = Sei l'unica persona che gioca a questo tavolo, quindi c'è bisogno di te.
table-not-a-bot = { $name } non è un bot.
table-is-a-bot = { $name } è un bot.
table-not-away = { $name } è qui, quindi non serve un bot al suo posto.
table-stand-in-plays = Un bot sta giocando per te. Prima riprendi il tuo posto.
table-not-your-turn = Non è il tuo turno.
table-stale = Nel frattempo la partita è andata avanti. Guarda di nuovo il tavolo.
table-round-passed = Il turno { $round } è finito e si sta già giocando il successivo. Scegli di nuovo.
table-id-used = Questo identificativo è già stato usato per un'altra mossa.
table-illegal-move = Questa mossa non è permessa: { $rule }.
table-take-back-in-company = In compagnia puoi annullare una mossa solo se gli altri sono d’accordo.
table-nothing-to-take-back = Non c'è nessuna mossa da annullare.
table-proposal-open = Il tavolo sta ancora decidendo su un’altra richiesta.
table-too-many-changes = Questo tavolo è stato modificato troppe volte. Puoi comunque finire la partita.

## The store

store-unavailable = Le partite non sono raggiungibili in questo momento. Riprova tra poco.
store-busy = Il server è occupato. Riprova tra poco.
store-device-unreadable = La memoria di questo browser ora non si può leggere. La tua partita non è stata cancellata. Se continua, chiudi il browser e riaprilo.
store-disk-full = Il disco del server è pieno, quindi non è stato possibile salvare. La partita continua appena c'è spazio.
store-table-damaged = La partita salvata di questo tavolo è danneggiata. Ripristinala da una copia di sicurezza.
store-club-damaged = La storia salvata di questo club è danneggiata. Ripristinala da una copia di sicurezza.
store-newer = Queste partite sono state salvate da una versione più recente di Grasshopper. Aggiorna Grasshopper.
store-unusable = Il database { $database } non si può usare: { $cause }.
store-wrong-url = Il database deve essere un file o un URL come postgresql://user:password@host/name. Nella password scrivi %40 per @ e %2F per /.
store-is-folder = { $database } è una cartella, ma serve un file.
store-foreign = { $database } non è un database di Grasshopper.
store-in-use = Un altro Grasshopper sta usando { $database }. Prima fermalo. Per condividere le partite tra più server, usa PostgreSQL.
store-same = L'origine e la destinazione della copia coincidono: { $database }.
store-code-clash = Entrambi i database hanno un tavolo con il codice { $code }, quindi non è stato copiato nulla.
store-backup-exists = { $path } esiste già. Scegli un altro nome o aggiungi --overwrite.
store-backed-up = Salvato in { $path }. Tavoli: { $tables }. Club: { $clubs }.
store-migrated = Copiato in { $database }. Tavoli: { $tables }. Club: { $clubs }.

## Requests

server-no-such-route = A questo indirizzo non c'è nulla.
server-wrong-method = Questo indirizzo non accetta questo metodo.
server-not-json = Il corpo della richiesta deve essere un oggetto JSON.
server-field-missing = Nella richiesta manca il campo «{ $field }».
server-field-wrong = Il campo «{ $field }» della richiesta contiene un valore del tipo sbagliato.
server-field-too-low = Il campo «{ $field }» della richiesta deve valere almeno { $bound }.
server-field-too-high = Il campo «{ $field }» della richiesta deve valere al massimo { $bound }.
server-field-too-short = Il campo «{ $field }» della richiesta non raggiunge la lunghezza minima di { $bound }.
server-field-too-long = Il campo «{ $field }» della richiesta supera la lunghezza massima di { $bound }.
server-field-not-among = Il campo «{ $field }» della richiesta deve avere uno di questi valori: { $bound }.
server-wrong-hello = Il primo messaggio deve essere un oggetto JSON con il campo «token».
server-body-too-large = La richiesta supera il limite di { $limit } byte.
server-too-slow = La richiesta ha impiegato troppo tempo ad arrivare.
server-too-fast = Troppe cose tutte insieme. Aspetta un po' e riprova.
server-too-many-connections = Ci sono troppe connessioni. Chiudi qualche scheda e riprova.
server-foreign-origin = Questa richiesta arriva da una pagina di un altro sito. Dietro un proxy, inoltra l'intestazione Host o imposta --public-url.
server-invite-elsewhere = Solo il computer su cui è stato avviato il gioco può aprirlo alla rete di casa.
server-not-built = L'app web non è stata compilata. Nella cartella del progetto esegui ./play.
server-own-fault = Qualcosa è andato storto nel server. Riprova.

## Starting

server-running = Grasshopper è attivo su { $url } (Ctrl-C lo ferma, e ogni partita resta salvata).
server-already-running = Grasshopper è già attivo su { $url }
server-running-elsewhere = Queste partite sono già disponibili su { $url } – usa quell'indirizzo o ferma prima quel server.
server-invitation = I telefoni sulla rete di casa possono unirsi qui: { $url }
server-no-network = Gli altri dispositivi non raggiungono questo computer. È collegato alla rete di casa?
server-port-changed = Un altro programma usa la porta { $busy }, quindi d'ora in poi Grasshopper usa la porta { $port }.
server-port-busy = La porta { $port } è usata da un altro programma. Scegline un'altra con --port.
server-cannot-listen = Grasshopper non può restare in ascolto su { $host }, porta { $port }: { $cause }.
server-wrong-root-path = --root-path deve essere un percorso semplice come /cards, non { $path }.
server-wrong-public-url = --public-url deve essere un indirizzo semplice come https://cards.example.org/.
server-wrong-proxy = --trusted-proxy accetta indirizzi come 127.0.0.1 o reti come 10.0.0.0/8, non { $found }.
