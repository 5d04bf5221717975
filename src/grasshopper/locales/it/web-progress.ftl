## Am I getting better?

progress-newcomer = Novellino
progress-like = Giochi da { $level }
progress-like-nearly = Giochi da { $level }, quasi da { $next }
progress-given-away =
    { $points ->
        [one] Nelle ultime { $games } partite, con scelte migliori avresti fatto circa 1 punto in più a partita.
       *[other] Nelle ultime { $games } partite, con scelte migliori avresti fatto circa { $points } punti in più a partita.
    }
progress-a-game =
    { $points ->
        [one] Qui ti sfugge circa 1 punto a partita.
       *[other] Qui ti sfuggono circa { $points } punti a partita.
    }
progress-sure = Sul livello ho pochi dubbi.
progress-range = Può ancora essere qualsiasi livello da { $low } a { $high }.
progress-stones-note = Ogni sasso mostra quanti punti si sarebbe fatto sfuggire quel bot al tuo posto. Meno è meglio.
progress-part-bids = Dichiarazioni: { $level }
progress-part-cards = Gioco delle carte: { $level }
progress-trend-better = Sì, stai migliorando!
progress-trend-worse = Ultimamente regali più punti
progress-trend-unclear = Finora nessun cambiamento chiaro
progress-trend-early = È presto per vedere un cambiamento
progress-chart = Punti regalati a partita: circa { $first } all’inizio, circa { $last } di recente.
progress-chart-note = Ogni pallino è una tua partita: più è in alto, meglio hai giocato. La linea mostra dove stai andando. Più la fascia verde è sottile, più sono sicuro.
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
progress-out-challenge = Sfide, con carte scelte da altri: { $count }
progress-out-practice = Con una mossa ritirata o carte che qualcuno conosceva: { $count }
progress-out-substitute = In un posto ha giocato qualcun altro: { $count }
progress-out-maybe-hints = Non si sa se è stato chiesto un suggerimento: { $count }
progress-out-unavailable = Impossibile da aprire: { $count }
progress-out-scoring = Con un altro punteggio: { $count }
progress-note = Le tue partite, a confronto con i quattro bot.
rating-of = Rating di { $name }
rating-first = Primo rating di { $name }
rating-change = Con questa partita:
rating-next = Ancora { $count } per arrivare a { $level }
rating-top = Nessun bot è sopra di te!
rating-early = All’inizio salta molto.
rating-note = Sale quando fai più punti di quanti me ne aspettavo contro quegli avversari. Anche la fortuna lo muove, soprattutto nelle prime partite.
