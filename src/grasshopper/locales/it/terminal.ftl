terminal-motto = Dichiara le prese, punta allo zero, evita la cavalletta.
terminal-default-name = Ospite
terminal-you = tu
terminal-new-game = Nuova partita
terminal-start = Dai le carte
terminal-setup-name = Il tuo nome
terminal-setup-bot = Bot { $number }
terminal-setup-nobody = nessuno
terminal-setup-length = Durata
terminal-setup-lead = Chi apre
terminal-setup-dealer = Primo mazziere
terminal-setup-by-lot = a sorte
terminal-setup-speed = Velocità
terminal-speed-slow = lenta
terminal-speed-normal = normale
terminal-speed-fast = veloce
terminal-length =
    { $rounds } mani, { $cards ->
        [one] una carta a testa
       *[other] fino a { $cards } carte
    }
terminal-own-deals = a modo tuo; mani: { $rounds }
terminal-level-random = a caso
terminal-level-zero = zero
terminal-level-beginner = novizio
terminal-level-casual = dilettante
terminal-level-expert = esperto
terminal-level-champion = campione
terminal-level-program = programma
terminal-lead-bidder = Chi dichiara di più apre ogni presa
terminal-lead-winner = Chi fa una presa apre la successiva
terminal-bot-count = --bot compare { $found } volte. Indicalo una volta, o una per ogni posto dei bot (qui { $seats }).
terminal-no-such-dealer = --dealer deve essere un posto da 0 a { $highest }.
terminal-saved-games = Puoi riprendere una partita salvata:
terminal-saved-game = { $name }: mano { $round } di { $rounds }, { $players } giocatori, totale { $total }
terminal-saved = La partita è salvata. Per riprenderla: grasshopper play
terminal-not-saved = La partita non è salvata: { $cause }
terminal-record-kept = La registrazione della partita finita è in { $path }
terminal-record-uses = Aprila con «grasshopper replay FILE» o «grasshopper review FILE --seat { $seat }».
terminal-save-unusable = Una partita salvata non si apre, ed è conservata in { $path }: { $cause }
terminal-save-field = il suo campo «{ $field }» è danneggiato
terminal-save-newer = è stata salvata da un Grasshopper più recente. Aggiorna Grasshopper.
terminal-save-own-bot = le serve il suo bot. Esegui: grasshopper play --bot { $name }
terminal-colour-red = rosso
terminal-colour-yellow = giallo
terminal-colour-green = verde
terminal-colour-blue = blu
terminal-round =
    Mano { $round } di { $rounds }, { $cards ->
        [one] una carta
       *[other] { $cards } carte
    }
terminal-round-blind = Mano { $round } di { $rounds }, la mano al buio
terminal-blind = Nessuno guarda la propria carta. Dichiara 0 o 1, e spera!
terminal-bids-so-far = Dichiarate finora: { $bids } su { $tricks }
terminal-bids-over = Dichiarate: { $bids } su { $tricks }, troppe
terminal-bids-under = Dichiarate: { $bids } su { $tricks }, poche
terminal-bids-even = Dichiarate: { $bids } su { $tricks }, giuste
terminal-bids = { $name } dichiara { $bid }.
terminal-leads = Apre { $name }.
terminal-plays = { $name } gioca { $card }.
terminal-takes = { $name } fa la presa con { $card }.
terminal-illegal = Non si può: { $cause }.
terminal-last-trick = Ultima presa: { $plays }. L'ha fatta { $name }.
terminal-no-trick-yet = Non c'è ancora stata nessuna presa.
terminal-place =
    { $place }. { $name }: totale { $total }, { $grasshoppers ->
        [one] una cavalletta
       *[other] { $grasshoppers } cavallette
    }
terminal-place-plain = { $place }. { $name }: totale { $total }
terminal-notation = R è il rosso, Y il giallo, G il verde e B il blu: R7 è il 7 rosso.
terminal-rules-bid = Dichiara quante prese farai. Chi dichiara di più apre la prima presa; a parità, chi ha dichiarato per primo.
terminal-rules-play = Gioca la carta che vuoi, ma se si apre di briscola devi giocarne una, se puoi. Prende la briscola più alta, altrimenti il numero più alto di qualsiasi colore; a parità, il primo giocato.
agreed-points = Uno 0 rispettato vale { $zero }, ogni altra dichiarazione rispettata { $kept } più { $per_trick } per presa. { $missed_per_trick ->
        [0] Se sbagli, non hai punti.
       *[other] Se sbagli, hai { $missed_per_trick } per presa.
    }
agreed-off = Ogni presa in più o in meno costa { $cost }.
agreed-grasshopper = Prendi anche una cavalletta, che costa { $cost }. Nei totali le cavallette sono già tolte.
agreed-hands = Carte per mano: { $hands }.
agreed-blind = L'ultima mano è al buio.
agreed-uneven = Il mazziere non può dichiarare il numero che renderebbe la somma uguale al numero di carte.
agreed-house = Regole della casa. { $rules }
agreed-rulebook = Le regole del regolamento.
terminal-trump = Briscola
terminal-house-rules = Regole della casa (?)
terminal-total = { $total } pt
terminal-tally = ({ $bid }) prese { $tricks }
terminal-dealer = mazziere
terminal-leader = apre
terminal-winning = in testa
terminal-choose-bid = Quante prese farai? Scegli con ← → o una cifra, poi Invio.
terminal-forbidden = Dai tu le carte, quindi non puoi dichiarare { $bid }: il conto tornerebbe.
terminal-choose-card = Tocca a te. Scegli una carta con ← → o la sua cifra, poi Invio.
terminal-thinking = { $name } ci pensa…
terminal-hint-coming = Arriva il suggerimento…
terminal-round-kept = Dichiarazione rispettata: { $points } punti! Invio per continuare.
terminal-round-missed =
    Prendi una cavalletta e fai { $points ->
        [one] un punto
       *[other] { $points } punti
    }. Invio per continuare.
terminal-round-off = Hai mancato la dichiarazione. Punti: { $points }. Invio per continuare.
terminal-sheet-legend = (dichiarate) prese e punti; il meno è una cavalletta
terminal-sheet-legend-plain = (dichiarate) prese e punti
terminal-table-help =
    ★ indica una briscola. Sotto ogni nome, prese e dichiarazione: ● fatta, ○ da fare, × di troppo. Scegli con ← →, una cifra o un clic; Invio o un secondo clic gioca. v cambia la velocità. { $place ->
        [server] Dopo q o Ctrl-C il posto resta tuo: ci torni con il suo link privato.
       *[here] Ogni mossa è salvata: con q o Ctrl-C non perdi nulla.
    }
terminal-key-hint = Suggerimento
terminal-key-sheet = Punteggi
terminal-key-last = Ultima presa
terminal-key-help = Aiuto
terminal-key-quit = Esci
terminal-key-back = Indietro
terminal-key-review = Analisi
terminal-key-scroll = Scorri
terminal-key-resume = Riprendi
terminal-key-delete = Elimina
terminal-key-move = Riga
terminal-key-change = Cambia
terminal-key-start = Inizia
terminal-ask-resume = Riprendere? Invio per l'ultima, il numero di una partita, n per una nuova, o d e un numero per eliminarne una:
terminal-yes = s si sì
terminal-no = n no
terminal-ask-name = Il tuo nome:
terminal-welcome = Ciao, { $name }. I bot, in ordine di gioco: { $bots }.
terminal-plain-help =
    Scrivi una dichiarazione o una carta. Oppure: c le tue carte, t il tavolo, l l'ultima presa, s i punteggi, h un suggerimento, r le regole, q { $place ->
        [server] esci; il posto resta tuo.
       *[here] salva ed esci.
    }
terminal-deals = { $name } dà le carte.
terminal-trump-is = La briscola è il { $colour } ({ $card }).
terminal-hand = Le tue carte: { $cards }
terminal-ask-bid = La tua dichiarazione (da 0 a { $size }):
terminal-ask-bid-but = La tua dichiarazione (da 0 a { $size }), ma non { $bid }, o il conto tornerebbe:
terminal-ask-card = Hai dichiarato { $bid } e ne hai { $tricks }. La tua carta ({ $cards }):
terminal-standing = { $name } ha dichiarato { $bid } e ne ha { $tricks }.
terminal-on-table = Sul tavolo: { $plays }. { $name } è in testa.
terminal-bid-kept = { $name } ha dichiarato { $bid } e ce l'ha fatta. Punti: { $points }. Totale: { $total }.
terminal-bid-missed = { $name } ha dichiarato { $bid } e ne ha fatte { $tricks }: una cavalletta. Punti: { $points }. Totale: { $total }.
terminal-bid-off = { $name } ha dichiarato { $bid } e ne ha fatte { $tricks }. Punti: { $points }. Totale: { $total }.
terminal-game-over = La partita è finita.
terminal-ask-review = Vuoi l'analisi della tua partita?
