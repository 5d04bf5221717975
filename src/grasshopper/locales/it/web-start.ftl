## The start page

start-tagline = Di’ quante prese farai. Meglio se nessuna!
start-name = Il tuo nome
start-quick = Partita veloce
start-custom = Partita su misura
start-rating = Rating
start-daily-note = Batterai il campione?
start-streak =
    { $count ->
        [one] 1 giorno di fila
       *[other] { $count } giorni di fila
    }
start-mistakes = I miei errori
start-mistakes-note = { $count } da risolvere
start-group-alone = Da soli, contro i bot
start-group-together = Con gli amici
start-group-learn = Impara e migliora
start-group-real = Con le carte vere
start-door-host = Gioca insieme
start-door-join = Entra con un codice
start-door-paste = Entra con un link
start-door-challenge = Apri una sfida
start-door-tutorial = Impara a giocare
start-door-rules = Regole
start-door-practice = Allenamento
start-door-daily = Partita del giorno
start-challenge = Sfida
start-door-review = Analisi
start-door-progress = Sto migliorando?
start-door-pad = Segnapunti
start-door-season = Stagione

## This browser's games

start-unfinished = Continua
start-finished = Partite finite
start-in-lobby = In attesa di iniziare
start-resume = Mano { $round } di { $rounds }
start-waits-turn = Tocca a te
start-waits-clock = Tocca a te: il tempo stringe
start-waits-question = Una domanda per te
start-paused = In pausa
start-rematch = Ti aspetta una rivincita
start-lost-gone = Non è più sul server
start-lost-refused = Non è più il tuo posto
start-lost-damaged = Danneggiata sul server
start-unreachable = Il server non risponde: le sue partite possono essere andate avanti.
start-review = Analizza questa partita
start-show-more = Mostra altre
start-forget = Rimuovi questa partita
start-forget-warning = Questo browser dimenticherà la partita e il tuo posto, e la stagione non la conterà più. Gli altri conservano il loro.
start-forget-confirm = Rimuovi

## A custom game

start-bot = Bot { $number }
start-first-dealer = Chi dà le carte per primo? (Chi è più giovane)
start-by-lot = Tira a sorte
start-deal = Dai le carte
