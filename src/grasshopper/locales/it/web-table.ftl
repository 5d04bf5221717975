## Around the table

table-menu = Menu
table-players = Giocatori
table-trick = La presa
table-hand = Le tue carte
table-trump = Briscola
table-dealer = Mazziere
table-leader = Apre
table-best = per ora la più forte
table-no-bid = non ha ancora dichiarato
table-points-short = { $points } pt
table-round-number = Mano { $round }
table-sum = Dich. { $sum } su { $tricks }
table-sum-over = { $count } in più
table-sum-under = { $count } in meno
table-sum-even = alla pari
table-sum-spoken = Totale delle dichiarazioni: { $sum }. Prese in questa mano: { $tricks }.
table-last-trick = Ultima presa
table-last-trick-of = Mano { $round } · Briscola: { $trump }
table-no-last-trick = Non c’è ancora stata nessuna presa.
table-undo = Ritira la mia mossa
table-undo-warning = La partita diventa un allenamento e non conta.
table-undo-yes = Ritira
table-taken-back = La mossa è stata ritirata.
table-practice = Allenamento
table-practice-note = Era una partita di allenamento.

## The status line. $who is "you" when $name is the reader.

table-your-turn = Tocca a te!
table-paused = La partita è in pausa
table-blind-intro = Mano al buio: nessuno guarda
table-to-guess = Al buio: indovina, 0 o 1
table-blind-rule = Nessuno può guardare la sua carta
table-round-over = La mano { $round } è finita
table-deals =
    { $who ->
        [you] Dai tu le carte
       *[other] { $name } dà le carte
    }
table-to-bid =
    { $who ->
        [you] Quante prese farai?
       *[other] { $name } dichiara
    }
table-to-lead =
    { $who ->
        [you] Tocca a te aprire
       *[other] { $name } apre
    }
table-to-play =
    { $who ->
        [you] Tocca a te: gioca una carta
       *[other] { $name } gioca
    }
table-to-reveal =
    { $who ->
        [you] E la tua carta è…
       *[other] { $name } scopre la carta…
    }
table-takes =
    { $who ->
        [you] La presa è tua
       *[other] { $name } fa la presa
    }

## Bidding and playing

table-your-bid = Quante prese?
table-bid = Dichiara { $bid }
table-suggested = suggerimento
table-lifted = Carta sollevata: { $card }. Premi ancora per giocarla.
table-bids-first = Prima dichiarano tutti. Poi si giocano le carte.
table-wait = Non è ancora il tuo turno.
table-must-trump = Si è aperto a briscola, quindi devi giocare una briscola. Briscola: { $trump }.

## After a round, and after the game

table-outcome-zero = Hai tenuto il tuo zero!
table-outcome-kept = Centro!
table-outcome-missed = Ops, una cavalletta!
table-outcome-off = Ops, mancata!
table-grasshopper = una cavalletta
table-next-round = Prossima mano
table-to-podium = Chi ha vinto?
table-game-over = Fine della partita
table-rematch = Rivincita
table-download = Scarica la partita

## Keyboard and screen reader

table-key-choose = Scegli una dichiarazione o una carta
table-key-switch = Passa dalle dichiarazioni alle tue carte
table-key-number = Scegli per numero
table-key-hurry = Salta la pausa
table-ask-hand = Leggi le mie carte
table-ask-trick = Leggi la presa
table-ask-bids = Leggi le dichiarazioni
table-ask-score = Leggi il punteggio
table-ask-round = Leggi mano, briscola e turno
table-said-round =
    Mano { $round } di { $rounds }, con { $cards ->
        [one] una carta
       *[other] { $cards } carte
    }. Briscola: { $trump }.
table-said-bid =
    { $who ->
        [you] Dichiari { $bid }.
       *[other] { $name } dichiara { $bid }.
    }
table-said-card =
    { $who ->
        [you] Giochi: { $card }.
       *[other] { $name } gioca: { $card }.
    }
table-said-stand-in =
    { $who ->
        [you] Un bot gioca per te: { $move }.
       *[other] Un bot gioca per { $name }: { $move }.
    }
table-said-hand = Le tue carte: { $cards }.
table-said-no-hand = Non hai carte.
table-said-trick = { $cards }. Per ora prende { $name }.
table-said-no-trick = Non ci sono carte sul tavolo.
