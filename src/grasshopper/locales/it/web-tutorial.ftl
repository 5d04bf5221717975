## Around the tutorial

tutorial-title = Impara a giocare
tutorial-offer = È la prima volta? Ti mostro il gioco in cinque minuti.
tutorial-offer-yes = Fammi vedere
tutorial-skip = Salta
tutorial-you = Tu
tutorial-next = Avanti
tutorial-progress = Passo { $step } di { $steps }
tutorial-play = Gioca una partita vera
tutorial-again = Ricomincia

## What the guide says, in words for a child of eight

tutorial-hello = Ciao! Giochiamo con Lili e Momo. Ognuno mette una carta sul tavolo, e la migliore vince.
tutorial-trick = Lili ha giocato un 9 e Momo un 12. Vince il numero più alto, di qualsiasi colore. Gioca il tuo 17!
tutorial-trick-taken = Hai vinto queste tre carte! Si dice fare una presa. Nella prossima mano ognuno riceve due carte.
tutorial-equal = Momo ha giocato un 15, e ne hai uno anche tu. Chi vince allora? Giocalo e vediamo!
tutorial-steer-equal = Tieni quel piccolo 2, ha un segreto! Prova prima il 15.
tutorial-equal-first = La presa è di Momo. Se i numeri sono uguali, vince la carta giocata per prima.
tutorial-trump = Un 20! Ma ogni mano ha un supercolore: la briscola. Ora è il verde. Gioca il tuo 2 verde!
tutorial-trump-taken = Anche una briscola piccina batte gli altri colori! La carta scoperta mostra sempre qual è la briscola.
tutorial-bidding = Prima di ogni mano indovini quante prese farai. È la tua dichiarazione. Finora l’ho fatta io per te.
tutorial-bid-one = Ora la briscola è il rosso. Hai una briscola alta e due carte basse. Quante prese farai?
tutorial-steer-more = Il tuo 19 rosso è così forte che farà quasi certamente una presa. Prova con 1!
tutorial-steer-fewer = Che coraggio! Ma il 2 e il 5 sono troppo bassi. Solo il 19 rosso è forte. Prova con 1!
tutorial-add-up = Somma le dichiarazioni: 1 + 2 + 1 fa 4. Ma le prese sono solo 3, quindi dovrai lottare per la tua!
tutorial-who-leads = Lili ha dichiarato 2, più di tutti. Chi dichiara di più gioca per primo in ogni presa: si dice aprire.
tutorial-led-trump = Lili ha aperto con una briscola. Allora devi giocarne una anche tu, se ce l’hai. Vince la più alta!
tutorial-enough = Ecco la presa che hai dichiarato. Ora basta! Farne troppe è sbagliato come farne troppo poche.
tutorial-any-card = Stavolta la prima carta non è una briscola, quindi puoi giocare quella che vuoi. Scegline una!
tutorial-last-card = Ben fatto! Ora gioca la tua ultima carta.
tutorial-exact = Hai dichiarato 1 e ne hai fatta 1. Perfetto! Sono 10 punti, più 1 per ogni presa: 11 punti.
tutorial-zero = Ora il bello: dichiara 0, non fare prese e ottieni 20 punti! Non hai briscole, provaci.
tutorial-steer-zero = Lili vuole tutte e due le prese, e lo zero vale di più. Prova con 0!
tutorial-shed = Sul tavolo c’è una briscola gialla, quindi non puoi vincere. Presto, liberati della carta pericolosa!
tutorial-steer-shed = Attenzione! Ti resterebbe il 19, che potrebbe vincere la prossima presa. Scarta il 19 adesso.
tutorial-duck = Che furbizia! Il tuo 19 avrebbe vinto questa presa. Con il piccolo 3 non rischi nulla.
tutorial-zero-kept = Nessuna presa. Hai mantenuto lo zero: 20 punti!
tutorial-lone-trump = Ora una sola carta, ed è una briscola alta. Quanto dichiari?
tutorial-steer-lone-trump = Solo una briscola più alta batte il tuo 15 blu, che quasi di sicuro farà la presa. Prova con 1!
tutorial-you-lead = Anche Lili ha dichiarato 1, ma tu l’hai detto prima. Quindi apri tu!
tutorial-trumped = Oh no, Lili aveva una briscola più alta! Hai dichiarato 1 e ne hai fatte 0. Capita anche a chi dichiara bene.
tutorial-grasshopper = Se sbagli, hai solo 1 punto per presa e una cavalletta come me. Alla fine ognuna costa 5 punti.
tutorial-blind = L’ultima è la mano al buio: nessuno può guardare la sua carta! Tira a indovinare: 0 o 1?
tutorial-blind-kept = La tua carta era un 6, quindi niente presa. Hai indovinato: altri 20 punti!
tutorial-blind-missed = La tua carta era un 6, quindi niente presa. Un’altra cavalletta, ma è solo sfortuna!
tutorial-done = Hai più punti di tutti, hai vinto! Ora conosci tutto il gioco. In una partita vera si arriva a 10 carte.
