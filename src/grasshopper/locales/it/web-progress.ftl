## Am I getting better?

progress-newcomer = Novellino
progress-like = Giochi da { $level }
progress-like-nearly = Giochi da { $level }, quasi da { $next }
progress-given-away = Nelle ultime { $games } partite hai regalato { $points } ± { $margin } punti a partita.
progress-a-game = { $points } ± { $margin } punti regalati a partita.
progress-sure = Sul livello ho pochi dubbi.
progress-range = Può ancora essere qualsiasi livello da { $low } a { $high }.
progress-stones-note = I sassi mostrano quanto avrebbe regalato ogni bot al tuo posto. Il campione è il giudice, perciò ha 0.
progress-part-bids = Dichiarazioni: { $level }
progress-part-cards = Gioco delle carte: { $level }
progress-trend-better = Sì, stai migliorando!
progress-trend-worse = Ultimamente regali più punti
progress-trend-unclear = Finora nessun cambiamento chiaro
progress-trend-early = È presto per vedere un cambiamento
progress-chart = Punti regalati a partita: circa { $first } all’inizio, circa { $last } di recente.
progress-chart-note = Punti regalati: più in alto è meglio. Ogni pallino è una partita, corretta per durata e difficoltà. La linea è la tua media, e la fascia la sua incertezza.
progress-habit = Il tuo errore più frequente
progress-habit-high-bid = Dichiari troppo.
progress-habit-low-bid = Dichiari troppo poco.
progress-habit-zero = Giochi una carta che mette a rischio il tuo zero.
progress-habit-play = Scegli la carta sbagliata quando giochi per le prese.
progress-habit-count = Errori di questo tipo: { $count } su { $all }
progress-habit-none = In queste partite non ho trovato nessun vero errore!
progress-next = I tuoi prossimi avversari
progress-of = I progressi di { $name }
who-plays = Chi gioca?
who-else = Qualcun altro
who-go = Sono io
progress-working = Partite analizzate: { $done } di { $games }
progress-working-note = Non serve aspettare qui. Ciò che è fatto resta salvato.
progress-wait = Prima devo guardare qualche tua partita.
progress-too-few =
    Le partite sono ancora troppo poche. Giocane ancora { $count ->
        [one] una
       *[other] circa { $count }
    } senza suggerimenti né mosse ritirate, e ti dirò il tuo livello.
progress-left-out =
    { $count ->
        [one] 1 partita non conta
       *[other] { $count } partite non contano
    }
progress-out-hints = Con un suggerimento: { $count }
progress-out-practice = Con una mossa ritirata o carte già viste: { $count }
progress-out-substitute = In un posto ha giocato qualcun altro: { $count }
progress-out-maybe-hints = Non si sa se è stato chiesto un suggerimento: { $count }
progress-out-unavailable = Impossibile da aprire: { $count }
progress-note = Le tue partite, a confronto con i quattro bot.
