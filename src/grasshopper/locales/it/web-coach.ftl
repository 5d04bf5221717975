## Hints

hint-ask = Suggerimento
hint-not-now = Chiedimelo quando tocca a te.
hint-thinking = Fammi pensare…
hint-preparing = Il primo consiglio dopo un’installazione o un aggiornamento può richiedere qualche minuto. Intanto puoi continuare a giocare.
hint-play = Gioca questa: { $card }.
hint-bid = Dichiara { $bid }.
hint-chances-shown = % = probabilità di riuscita
hint-chances-bold = % = probabilità di riuscita. La più sicura non sempre rende di più.
hint-chances = Probabilità di ogni dichiarazione:

## The review

review-title = Analisi
review-note = Scopri dove si è decisa una partita.
review-welcome = Scegli una partita e ti mostro la mossa migliore a ogni turno. Uso solo ciò che potevi sapere allora.
review-game-note =
    { $players } · { $count ->
        [one] 1 mano
       *[other] { $count } mani
    }
review-open-file = Apri un file di partita
review-opening = Apro la partita…
review-seat = Giocatore
review-progress = Ci sto pensando: { $done } di { $rounds } mani
review-ready = L’analisi è pronta.
review-good-choices =
    { $good ->
        [one] 1 scelta
       *[other] { $good } scelte
    } senza errori su { $choices }.
review-instead = { $move } → { $best }
review-practise =
    { $count ->
        [one] Allenati su 1 errore
       *[other] Allenati su { $count } errori
    }
review-luck-note = Fortuna è tutto ciò che non dipendeva da chi giocava: le carte e le mosse degli altri.
review-every-choice = Tutte le scelte
review-at-bidding = Mano { $round }, dichiarazioni
review-at-trick = Mano { $round }, presa { $trick }
review-previous = Un passo indietro
review-next = Un passo avanti
review-previous-round = Mano precedente
review-next-round = Mano successiva
review-next-mistake = Prossimo errore
review-open-cards = Tutte le carte scoperte
review-not-yet = Non sono ancora a questa mano.
review-not-played = La partita si è fermata qui.
review-no-choice = Qui non c’era scelta.
review-was-best = La scelta migliore: { $move }.
review-was-fine = Una buona scelta: { $move }. Niente è chiaramente meglio.
review-was-fine-but = Va altrettanto bene: { $move }. Il consiglio del regolamento: { $advised }.
review-was-worse = { $verdict }. Meglio di { $loss } punti: { $best }.
review-what-if = E se…?
review-what-if-note = Riparti da qui con le stesse carte e prova qualcos’altro. Vale come allenamento.
review-opponents = Bot negli altri posti
review-play-on = Continua a giocare

## A position

review-trump = Briscola: { $colour }
review-lead-bidder = Apre sempre chi dichiara di più
review-lead-winner = Chi fa la presa apre la successiva
review-place-no-bid = { $name }: ancora nessuna dichiarazione.
review-place-bid = { $name }: dichiarazione { $bid }.
review-place-card = { $name }: { $card }. Dichiarazione { $bid }, prese finora { $taken }.
review-no-card = ancora nessuna carta
review-best-card = Carta migliore sul tavolo.
review-hand = Le tue carte
review-bids = Dichiarazioni
review-bid = dichiarare { $bid }
review-not-allowed = non permessa
review-chosen = scelta
review-worth = punti attesi { $points }, probabilità di riuscita { $chance }
review-legend = Punti attesi e probabilità di centrare la dichiarazione

## Puzzles

practice-title = Allenamento
practice-welcome = Ogni quiz ha una risposta chiaramente migliore. Riesci a trovarla?
practice-tutorial-note = Ti mostro il gioco in cinque minuti.
practice-course-zero = Mantieni lo zero
practice-course-bid = Quanto dichiari?
practice-course-play = Centra la dichiarazione
practice-course-mine = I miei errori
practice-zero-note = Quale carta ti tiene fuori dai guai?
practice-bid-note = Quante prese valgono queste carte?
practice-play-note = Quale carta ti dà le prese giuste?
practice-mine-note = Dalle partite analizzate di { $name }. In attesa: { $count }
practice-mine-none = Nessun errore in attesa. Analizza una tua partita e li raccoglierò qui.
practice-ask-zero = Hai dichiarato 0. Quale carta giochi?
practice-ask-bid = Quanto dichiari?
practice-ask-play = Quale carta giochi?
practice-earlier = Prese precedenti
practice-right = Esatto!
practice-wrong = Non proprio. Meglio di { $loss } punti: { $best }.
practice-next = Prossimo quiz
practice-thinking = Ne cerco uno bello…
practice-score = Risolti: { $solved } su { $tried } · Di fila: { $streak } · Record: { $longest }

## The daily deal

daily-title = Partita del giorno
daily-about = Oggi qui tutti giocano le stesse { $rounds } mani contro { $opponents }. Anche il bot campione gioca al tuo posto, e non vede più di te.
daily-champion = Campione
daily-champion-playing = Il campione sta ancora giocando.
daily-to-beat = Questo è il punteggio da battere.
daily-ahead =
    Hai battuto il campione di { $points ->
        [one] 1 punto
       *[other] { $points } punti
    }!
daily-level = Sei alla pari con il campione!
daily-behind =
    Il campione è avanti di { $points ->
        [one] 1 punto
       *[other] { $points } punti
    }. Domani carte nuove!
daily-not-counted = Questa partita non conta.
daily-caveat-second-try = È un secondo tentativo con le stesse carte.
daily-caveat-ended-early = È stata interrotta prima della fine.
daily-caveat-substitute = In un posto ha giocato qualcun altro.
daily-caveat-hints = I suggerimenti erano attivi.
daily-caveat-practice = Una mossa è stata ritirata.
daily-name = Il tuo nome
daily-play = Gioca le carte di oggi
daily-resume = Continua a giocare
daily-again = Rigiocale, solo per allenarti
daily-history = Partite del giorno giocate qui
daily-day = Giorno
daily-streak-open =
    { $count ->
        [one] Giocata ieri. Continua così!
       *[other] { $count } giorni di fila. Continua così!
    }
daily-share = Condividi il risultato
daily-share-help = Mostra quali dichiarazioni hai rispettato, senza svelare nessuna carta.
daily-share-score = { $name } { $points }, campione { $champion }
daily-share-alone = { $name } { $points }

## Challenges, and the champion with one's cards

challenge-title = Gioca le mie carte
challenge-send = Sfida qualcuno
challenge-answer = Rimanda il risultato
challenge-send-help = Chi apre questo link gioca le tue carte contro gli stessi bot, poi vede i due risultati fianco a fianco.
challenge-make-link = Crea il link
challenge-answer-help = Manda questo link a chi ti ha sfidato: mostra i due risultati fianco a fianco.
challenge-local = Questo indirizzo funziona solo su questo computer. Altrove, incolla il link in Grasshopper.
challenge-paste = Incolla il link che hai ricevuto
challenge-open = Apri
challenge-no-link = In questo testo non c’è il link di una sfida.
challenge-from = Una sfida di { $name }
challenge-result = { $name } ha giocato le tue carte
challenge-compare = Confronta con:
challenge-about =
    { $count ->
        [one] La stessa mano, con le stesse carte e gli stessi bot: { $opponents }.
       *[other] Le stesse { $count } mani, con le stesse carte e gli stessi bot: { $opponents }.
    }
challenge-own = Queste sono le tue carte. Manda il link a qualcuno!
challenge-play = Gioca queste carte
challenge-terms = Non si possono ritirare mosse, e il tuo rating non cambia.
challenge-is-daily = Sono le carte della partita del giorno, quindi vale anche come la tua.
challenge-ahead =
    { $points ->
        [one] { $name } è avanti di 1 punto.
       *[other] { $name } è avanti di { $points } punti.
    }
challenge-level = Parità!
challenge-so-far = Una partita è finita prima, quindi si conta fino alla mano { $round }.
challenge-helped = { $name } ha avuto aiuto o conosceva le carte.
challenge-rounds = Mano per mano
challenge-round = Mano
challenge-line = Dichiarazione { $bid }, prese { $tricks }, punti:
challenge-legend = Tra parentesi la dichiarazione, poi le prese, poi i punti.
replay-title = Il campione con queste carte
replay-about = Il campione prende questo posto e non vede più di quanto vedeva il giocatore.
replay-begin = Fai giocare il campione
replay-against = I suoi avversari: { $opponents }.
replay-watch = Guarda presa per presa
