net-unreachable = Il gioco non è raggiungibile. Controlla la connessione e che il gioco sia ancora in funzione sul suo computer.
net-too-large = È troppo grande per essere inviato.
net-cannot-store = Questo browser non ricorderà la tua partita. Per tenere il tuo posto, salva il suo link privato: lo trovi in «Giocatori».
