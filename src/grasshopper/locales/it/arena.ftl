arena-progress = Partite
arena-title =
    { $games ->
        [one] Una partita
       *[other] { $games } partite
    }, lead={ $lead }, seed={ $seed }
arena-column-bot = Bot
arena-column-score = Media
arena-column-lead = Vantaggio
arena-column-wins = Vittorie
arena-column-exact = Esatte
arena-column-rating = Rating
arena-legend = «Vantaggio» è il totale medio di un bot meno quello degli avversari. ± è l'intervallo al 95%.
arena-plot-score = Punteggio medio, con l'intervallo al 95%
arena-plot-format = Il nome del file del grafico deve finire con una di queste estensioni: { $formats }.
arena-plot-folder = La cartella { $path } per il grafico non esiste.
arena-bot-count = Indica da { $lowest } a { $highest } bot, uno per posto, non { $found }.
arena-game-count = Un incontro ha da 1 a { $limit } partite.
arena-bot-unknown = Non esiste il bot «{ $name }». I bot sono: { $known }. Il tuo partecipa come module:factory.
arena-bot-not-loaded = Impossibile caricare il bot { $name }: { $cause }
arena-bot-failed = Partita { $game }, posto { $seat }: { $cause }
arena-failure-record = { $failure }. La registrazione fino a quella mossa è in { $path }
arena-journal-damaged = { $path } è danneggiato o non contiene le partite di un incontro. Indica un altro file.
arena-journal-newer = { $path } è stato scritto da un Grasshopper più recente. Aggiorna Grasshopper.
arena-journal-other-match = { $path } contiene un altro incontro: «{ $field }» è diverso. Indica un altro file.
arena-journal-other-code = Il codice di { $name } è cambiato dopo le partite in { $path }. Indica un altro file.
arena-journal-other-play = I bot non giocano più le partite di { $path } come prima, quindi uno è cambiato. Indica un altro file.
arena-worker-died = Un processo si è fermato a metà partita. Forse un bot lo ha mandato in crash, o è finita la memoria.
arena-scheduler-unreachable = Nessuno scheduler Dask risponde a { $address }. Controlla l'indirizzo e che «dask scheduler» sia in esecuzione.
arena-scheduler-idle = Lo scheduler Dask a { $address } non ha worker. Avviane uno con: dask worker { $address }
arena-scheduler-lost = Lo scheduler Dask a { $address } è sparito durante l'incontro.
arena-cluster-failed = Il cluster a { $address } non ha potuto giocare le partite: { $cause }. A ogni worker serve questa versione di Grasshopper.
