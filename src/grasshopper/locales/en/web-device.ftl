device-downloading = Fetching the game: { $percent }%
device-starting = Setting up the table…
device-download-cut = The download has stopped. It goes on when the network is back.
device-unsupported = This browser cannot run the game by itself. A newer one can. The score pad works here all the same.
device-crashed = The game stopped for a moment. Please try that again.
device-no-room = This browser’s storage is full or switched off. You can play on, but closing the page loses what is new.
device-cannot-read = Your games cannot be read from this browser’s storage, so some are not shown and nothing new is kept. Try reloading the page.
device-ready = Ready to play with no network
device-not-ready = Not ready yet to play with no network.
device-not-stored = The game could not be stored here, so it needs the network to start.
device-plain-http = At this address the game needs the network to start. At an https address it would not.
device-offer = Play on a train? That takes one download of 6 MB.
device-get-ready = Get ready for offline play
device-update = Use the new version
device-update-other-tabs = Close the game’s other tabs first.
device-needs-server = Slow games, clubs and notifications need a Grasshopper server, and this address has none.
device-alone = Playing from several devices needs a Grasshopper server, and this address has none.
device-server-away = Playing from several devices needs the server, which is out of reach just now.
device-game-elsewhere = This game is not on this device. It can be played only where it was begun.
device-game-cleared = The browser has cleared this game’s moves from its storage. A backup can bring them back.
device-unreadable-title = One moment
device-here = on this device
device-pass-text = You all play on this one device. A curtain hides each hand until its owner lifts it.
device-may-forget = Your games are stored in this browser, which may clear them after a long pause: Safari does so after a week. Add the game to the home screen, or save a backup now and then.
device-backup = Save a backup
device-understood = Got it
start-door-pass = Pass this device round
device-backup-differs = { $count ->
    [one] One game has
   *[other] { $count } games have
} been played on differently on this device. This device’s moves stay.
