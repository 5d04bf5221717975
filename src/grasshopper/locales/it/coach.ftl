## Refusals

coach-tutorial-off-script = Qui la guida non prosegue con { $move }.
coach-not-your-turn = Puoi chiedere un suggerimento quando tocca a te.
coach-no-hints = L’ospitante non ha permesso i suggerimenti per il tuo posto.
coach-no-such-seat = In questa partita non c’è il posto { $seat }: i posti vanno da 0 a { $last }.
coach-no-such-position = La partita non è arrivata a quella posizione.
coach-nothing-played = In questa partita non è stato ancora giocato nulla. Torna dopo la prima mano.
coach-no-such-review = Questa analisi non è, o non è più, sul server. Riapri la partita o il suo file.
coach-review-not-ready = L’analisi di questa partita non è ancora pronta.
coach-bad-tally = I dati salvati di una partita sono danneggiati.
coach-no-such-day = Per quel giorno non c’è una partita del giorno.
coach-busy = L’allenatore sta aiutando altri giocatori. Riprova tra poco.
coach-interrupted = L’allenatore è stato interrotto. Riprova.
challenge-cut = Questo link è troncato. Fattelo rimandare e copialo per intero.
challenge-damaged = Qualcosa in questo link è stato modificato. Fattelo rimandare.
challenge-newer = Questo link viene da un Grasshopper più recente. Prima aggiorna questo.
challenge-needs-bots = Si può mandare come sfida solo la partita di una persona contro i bot.
challenge-no-take-back = In una sfida non si possono ritirare mosse.

## A hint in the terminal

coach-play = Gioca { $card }.
coach-bid = Dichiara { $bid }.
coach-chance = { $bid }: { $percent }%
coach-chances = Probabilità di ogni dichiarazione: { $chances }

## A review in the terminal

coach-reviewing = Analisi in corso
coach-round = Mano { $round }, briscola { $trump }, carte { $hand }
coach-at-bid = dichiarazione
coach-at-trick = presa { $trick }
coach-loss = { $verdict }: { $best } vale { $loss } in più
coach-moment = Mano { $round }, { $place }, { $move }:
coach-good-choices =
    { $name }: { $good ->
        [one] 1 scelta
       *[other] { $good } scelte
    } senza errori su { $choices }.
