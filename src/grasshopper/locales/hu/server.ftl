## At a table

table-not-found = Nincs asztal ezzel a kóddal.
table-token-needed = Ehhez ülnöd kell az asztalnál.
table-wrong-token = Ez a link ennek az asztalnak egyik helyéhez sem tartozik.
table-link-replaced = A házigazda új linket készített ehhez a helyhez, ezért ez már nem működik.
table-seat-removed = Ez a hely már nincs az asztalnál.
table-no-such-player = Ez a játékos nincs az asztalnál.
table-no-such-dealer = Az első osztó helyének száma 0 és { $highest } között lehet.
table-host-only = Ezt csak a házigazda teheti meg.
table-owner-only = Ezt csak { $name } teheti meg. Te csak a távollétében vagy házigazda.
table-own-seat-only = Csak a saját helyedet veheted vissza.
table-own-mark-only = Csak a hely gazdája jelezheti, hogy program játszik-e ott.
table-started = Ez a játszma már elkezdődött.
table-not-started = Ez a játszma még nem kezdődött el.
table-finished = Ez a játszma véget ért.
table-not-finished = Ez a játszma még nem ért véget.
table-on-pause = A játszma szünetel.
table-full = Ez az asztal megtelt: { $limit } hely van.
table-seats-do-not-fit = A helyek nem illenek a jegyzőkönyvhöz. Minden játékosnak kell egy, saját tokenlenyomattal, és a házigazdának embernek kell lennie.
table-too-few = A játszmához legalább { $lowest } játékos kell. Hívj meg valakit, vagy ültess le egy robotot.
table-name-taken = Ez a név már foglalt ennél az asztalnál: { $name }. Válassz másikat!
table-order-outdated = Az új sorrendben minden játékosnak pontosan egyszer kell szerepelnie.
table-last-person = Te vagy az egyetlen ember, aki ennél az asztalnál játszik, ezért szükség van rád.
table-not-a-bot = { $name } nem robot.
table-is-a-bot = { $name } egy robot.
table-not-away = { $name } itt van, ezért nem kell helyette robot.
table-stand-in-plays = Most egy robot játszik helyetted. Előbb vedd vissza a helyedet!
table-not-your-turn = Nem te következel.
table-stale = A játszma közben továbbment. Nézd meg újra az asztalt!
table-round-passed = A(z) { $round }. kör véget ért, és már a következő zajlik. Válassz újra!
table-id-used = Ez az azonosító már egy másik lépésé.
table-illegal-move = Ez a lépés nem szabályos: { $rule }.
table-take-back-in-company = Társaságban csak a többiek beleegyezésével vehetsz vissza lépést.
table-nothing-to-take-back = Nincs visszavehető lépés.
table-proposal-open = Az asztal még egy másik kérdésről dönt.
table-too-many-changes = Ezen az asztalon túl sokszor változtattak. A játszmát azért végigjátszhatod.

## The store

store-unavailable = A játszmák most nem érhetők el. Próbáld újra egy kicsit később!
store-busy = A szerver most elfoglalt. Próbáld újra egy kicsit később!
store-device-unreadable = A böngésző tárhelye most nem olvasható. A játszmád nem lett törölve. Ha ez így marad, zárd be a böngészőt, majd nyisd meg újra.
store-disk-full = A szerver lemeze megtelt, ezért ezt nem sikerült elmenteni. A játszma folytatódik, amint lesz hely.
store-table-damaged = Ennek az asztalnak a mentett játszmája sérült. Állítsd vissza egy biztonsági mentésből!
store-club-damaged = Ennek a klubnak a mentett története sérült. Állítsd vissza egy biztonsági mentésből!
store-newer = Ezeket a játszmákat egy újabb Grasshopper mentette. Frissítsd a programot!
store-unusable = Az adatbázis ({ $database }) nem használható: { $cause }.
store-wrong-url = Az adatbázis egy fájl vagy egy ilyen URL lehet: postgresql://user:password@host/name. A jelszóban a @ helyett %40, a / helyett %2F álljon.
store-is-folder = { $database } egy mappa, ide pedig fájl kell.
store-foreign = { $database } nem Grasshopper-adatbázis.
store-in-use = Ezt egy másik Grasshopper használja: { $database }. Előbb állítsd le! Ha több szervernek kellenek ugyanazok a játszmák, használj PostgreSQL-t.
store-same = { $database } nem másolható önmagára.
store-code-clash = Mindkét adatbázisban van { $code } kódú asztal, ezért semmi sem lett átmásolva.
store-backup-exists = { $path } már létezik. Válassz másik nevet, vagy add meg az --overwrite kapcsolót.
store-backed-up = Mentve ide: { $path }. Asztalok: { $tables }. Klubok: { $clubs }.
store-migrated = Átmásolva ide: { $database }. Asztalok: { $tables }. Klubok: { $clubs }.

## Requests

server-no-such-route = Ezen a címen nincs semmi.
server-wrong-method = Ez a cím nem fogadja ezt a metódust.
server-not-json = A kérés törzsének JSON-objektumnak kell lennie.
server-field-missing = A kérés „{ $field }” mezője hiányzik.
server-field-wrong = A kérés „{ $field }” mezőjében nem megfelelő fajtájú érték áll.
server-field-too-low = A kérés „{ $field }” mezője legalább { $bound } legyen.
server-field-too-high = A kérés „{ $field }” mezője legfeljebb { $bound } lehet.
server-field-too-short = A kérés „{ $field }” mezője rövidebb a szükségesnél ({ $bound }).
server-field-too-long = A kérés „{ $field }” mezője hosszabb a megengedettnél ({ $bound }).
server-field-not-among = A kérés „{ $field }” mezője ezek egyike lehet: { $bound }.
server-wrong-hello = Az első üzenet egy „token” mezőt tartalmazó JSON-objektum legyen.
server-body-too-large = A kérés nagyobb a megengedett { $limit } bájtnál.
server-too-slow = A kérés túl lassan érkezett meg.
server-too-fast = Ez túl sok volt egyszerre. Várj egy kicsit, és próbáld újra!
server-too-many-connections = Túl sok a kapcsolat. Zárj be néhány böngészőfület, és próbáld újra!
server-foreign-origin = Ez a kérés egy másik webhely oldaláról érkezett. Proxy mögött add tovább a Host fejlécet, vagy add meg a --public-url kapcsolót.
server-invite-elsewhere = A játékot csak arról a számítógépről lehet megnyitni az otthoni hálózat felé, amelyiken elindították.
server-not-built = A webalkalmazás még nincs elkészítve. A projekt mappájában futtasd ezt: ./play
server-own-fault = Valami elromlott a szerverben. Próbáld újra!

## Starting

server-running = A Grasshopper itt fut: { $url } (a Ctrl-C leállítja, és minden játszma megmarad).
server-already-running = A Grasshopper már fut itt: { $url }
server-running-elsewhere = Ezek a játszmák már elérhetők itt: { $url } – használd ezt a címet, vagy előbb állítsd le azt a szervert.
server-invitation = Az otthoni hálózaton lévő telefonok itt csatlakozhatnak: { $url }
server-no-network = Más eszközök nem érik el ezt a számítógépet. Csatlakozik az otthoni hálózathoz?
server-port-changed = A szokásos portot ({ $busy }) egy másik program használja, ezért a Grasshopper portja mostantól { $port }.
server-port-busy = Ezt a portot ({ $port }) egy másik program használja. Válassz másikat a --port kapcsolóval!
server-cannot-listen = A Grasshopper nem tud kapcsolatokat fogadni itt: { $host }, port: { $port }. Az ok: { $cause }.
server-wrong-root-path = A --root-path egyszerű útvonal legyen, például /cards, nem pedig { $path }.
server-wrong-public-url = A --public-url egyszerű cím legyen, például https://cards.example.org/.
server-wrong-proxy = A --trusted-proxy címeket (például 127.0.0.1) vagy hálózatokat (például 10.0.0.0/8) vár, nem ezt: { $found }.
