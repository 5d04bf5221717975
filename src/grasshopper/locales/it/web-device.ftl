device-downloading = Scarico il gioco: { $percent }%
device-starting = Preparo il tavolo…
device-download-cut = Il download si è fermato. Riprende quando torna la rete.
device-unsupported = Questo browser non può far girare il gioco da solo. Uno più recente sì. Il segnapunti qui funziona lo stesso.
device-crashed = Il gioco si è fermato un attimo. Riprova, per favore.
device-no-room = La memoria di questo browser è piena o disattivata. Puoi continuare, ma chiudendo la pagina perdi le novità.
device-cannot-read = Le tue partite non si possono leggere dalla memoria di questo browser: qui ne mancano, e nulla di nuovo viene conservato. Prova a ricaricare la pagina.
device-ready = Pronto per giocare senza rete
device-not-ready = Non ancora pronto per giocare senza rete.
device-not-stored = Non è stato possibile salvare il gioco qui, quindi per partire gli serve la rete.
device-plain-http = A questo indirizzo il gioco ha bisogno della rete per partire. A un indirizzo https no.
device-offer = Giocare in treno? Basta scaricare 6 MB una volta.
device-get-ready = Prepara il gioco offline
device-update = Usa la nuova versione
device-update-other-tabs = Chiudi prima le altre schede del gioco.
device-needs-server = Le partite lente, i club e le notifiche richiedono un server Grasshopper, e questo indirizzo non ne ha.
device-alone = Per giocare da più dispositivi serve un server Grasshopper, e questo indirizzo non ne ha.
device-server-away = Per giocare da più dispositivi serve il server, che ora non è raggiungibile.
device-game-elsewhere = Questa partita non è su questo dispositivo. Si può giocare solo dove è cominciata.
device-game-cleared = Il browser ha cancellato le mosse di questa partita. Un backup può riportarle.
device-unreadable-title = Un momento
device-here = su questo dispositivo
device-pass-text = Giocate tutti su questo dispositivo. Un sipario nasconde ogni mano finché chi la possiede non lo alza.
device-may-forget = Le tue partite stanno in questo browser, che può cancellarle dopo una lunga pausa: Safari lo fa dopo una settimana. Aggiungi il gioco alla schermata Home, o salva ogni tanto una copia.
device-backup = Salva una copia
device-understood = Ho capito
start-door-pass = Passarsi questo dispositivo
device-backup-differs = { $count ->
    [one] Una partita è proseguita
   *[other] { $count } partite sono proseguite
} in altro modo su questo dispositivo. Restano le mosse di questo dispositivo.
