site-not-built = L’app web non è stata compilata. Avvia ./play una volta, o installa Grasshopper da un wheel.
site-folder-taken = { $path } contiene già altro. Indica una cartella nuova o vuota.
site-done = Il gioco è in { $path } ({ $count } file). Metti questa cartella su un qualsiasi spazio web.
device-no-workbooks = Senza un server non si può leggere un file Excel. Salvalo come CSV e importa quello.
site-wrong-relay = { $address } non è l’indirizzo di un ripetitore. Scrivilo come wss://broker.example:8084/mqtt; ws:// va bene solo su questo computer, con 127.0.0.1 o localhost.
site-relay-or-none = Indica --relay oppure --no-relay, non entrambi.
