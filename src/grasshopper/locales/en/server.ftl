## At a table

table-not-found = There is no table with this code.
table-token-needed = This needs a seat at the table.
table-wrong-token = This link belongs to no seat at this table.
table-link-replaced = The host has made a new link for this seat, so this one no longer works.
table-seat-removed = This seat is no longer at the table.
table-no-such-player = This player is not at the table.
table-no-such-dealer = The first dealer must be a seat from 0 to { $highest }.
table-host-only = Only the host can do that.
table-owner-only = Only { $name } can do that. You are the host only while they are away.
table-own-seat-only = You can only take back your own seat.
table-own-mark-only = Only a seat's own player can say whether a program plays it.
table-started = This game has already started.
table-not-started = This game has not started yet.
table-finished = This game is over.
table-not-finished = This game is not over yet.
table-on-pause = The game is paused.
table-full = This table is full: it has { $limit } seats.
table-seats-do-not-fit = The seats do not fit the record. Each player needs one, with a token hash of its own, and the host must be a person.
table-too-few = A game needs at least { $lowest } players. Invite somebody, or add a bot.
table-name-taken = Somebody at this table is already called { $name }. Please choose another name.
table-order-outdated = The new order must name every player at the table once.
table-last-person = You are the only person playing at this table, so it needs you.
table-not-a-bot = { $name } is not a bot.
table-is-a-bot = { $name } is a bot.
table-not-away = { $name } is here, so no bot needs to stand in.
table-stand-in-plays = A bot is playing for you. Take your seat back first.
table-not-your-turn = It is not your turn.
table-stale = The game has moved on. Look at the table again.
table-round-passed = Round { $round } is over, and the next one is being played. Choose again.
table-id-used = This id has already been used for another move.
table-illegal-move = That move is not allowed: { $rule }.
table-take-back-in-company = In company, a move can only be taken back if the others agree.
table-nothing-to-take-back = There is no move to take back.
table-proposal-open = The table is still deciding another question.
table-too-many-changes = This table has been changed too often. You can still play its game to the end.

## The store

store-unavailable = The games cannot be reached just now. Please try again in a moment.
store-busy = The server is busy. Please try again in a moment.
store-device-unreadable = This browser’s storage cannot be read just now. Your game has not been deleted. If this lasts, close the browser and open it again.
store-disk-full = The server's disk is full, so this could not be saved. The game goes on once there is room.
store-table-damaged = This table's stored game is damaged. Restore it from a backup.
store-club-damaged = This club's stored history is damaged. Restore it from a backup.
store-newer = These games were stored by a newer Grasshopper. Please update Grasshopper.
store-unusable = The database { $database } cannot be used: { $cause }.
store-wrong-url = The database must be a file, or a URL such as postgresql://user:password@host/name. In a password, write @ as %40 and / as %2F.
store-is-folder = { $database } is a folder, and a file is needed.
store-foreign = { $database } is not a Grasshopper database.
store-in-use = Another Grasshopper is using { $database }. Stop it first. To share games between several servers, use PostgreSQL.
store-same = { $database } cannot be copied onto itself.
store-code-clash = Both databases have a table with the code { $code }, so nothing was copied.
store-backup-exists = { $path } exists already. Choose another name, or add --overwrite.
store-backed-up = Saved in { $path }. Tables: { $tables }. Clubs: { $clubs }.
store-migrated = Copied to { $database }. Tables: { $tables }. Clubs: { $clubs }.

## Requests

server-no-such-route = There is nothing at this address.
server-wrong-method = This address does not take that method.
server-not-json = The request's body must be a JSON object.
server-field-missing = The request's field "{ $field }" is missing.
server-field-wrong = The request's field "{ $field }" holds the wrong kind of value.
server-field-too-low = The request's field "{ $field }" must be at least { $bound }.
server-field-too-high = The request's field "{ $field }" must be at most { $bound }.
server-field-too-short = The request's field "{ $field }" is shorter than the minimum of { $bound }.
server-field-too-long = The request's field "{ $field }" is longer than the limit of { $bound }.
server-field-not-among = The request's field "{ $field }" must be one of { $bound }.
server-wrong-hello = The first message must be a JSON object with the field "token".
server-body-too-large = The request is larger than the limit of { $limit } bytes.
server-too-slow = The request took too long to arrive.
server-too-fast = That was too much at once. Please wait a little and try again.
server-too-many-connections = There are too many connections. Close some tabs and try again.
server-foreign-origin = This request comes from a page of another site. Behind a proxy, pass the Host header on, or set --public-url.
server-invite-elsewhere = Only the computer on which the game was started can open it to the home network.
server-not-built = The web app has not been built. In the project's folder, run ./play.
server-own-fault = Something went wrong in the server. Please try again.

## Starting

server-running = Grasshopper is running at { $url } (Ctrl-C stops it, and every game is kept).
server-already-running = Grasshopper is already running at { $url }
server-running-elsewhere = These games are already being served at { $url }. Use that address, or stop that server first.
server-invitation = Phones on your home network can join at { $url }
server-no-network = Other devices cannot reach this computer. Is it connected to your home network?
server-port-changed = Another program is using port { $busy }, so Grasshopper takes port { $port } from now on.
server-port-busy = Port { $port } is in use by another program. Choose another with --port.
server-cannot-listen = Grasshopper cannot listen on { $host }, port { $port }: { $cause }.
server-wrong-root-path = --root-path must be a plain path such as /cards, not { $path }.
server-wrong-public-url = --public-url must be a plain address such as https://cards.example.org/.
server-wrong-proxy = --trusted-proxy takes addresses such as 127.0.0.1 or networks such as 10.0.0.0/8, not { $found }.
