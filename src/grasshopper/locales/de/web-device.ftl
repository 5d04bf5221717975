device-downloading = Das Spiel wird geladen: { $percent } %
device-starting = Der Tisch wird gedeckt …
device-download-cut = Das Laden ist unterbrochen. Es geht weiter, sobald das Netz wieder da ist.
device-unsupported = Dieser Browser kann das Spiel nicht allein ausführen. Ein neuerer kann es. Der Punkteblock geht hier trotzdem.
device-crashed = Das Spiel hat kurz ausgesetzt. Versuch es bitte noch einmal.
device-no-room = Der Speicher dieses Browsers ist voll oder ausgeschaltet. Du kannst weiterspielen, aber beim Schließen der Seite geht das Neue verloren.
device-cannot-read = Deine Partien lassen sich nicht aus dem Speicher dieses Browsers lesen. Darum fehlen hier welche, und Neues wird nicht gespeichert. Lade die Seite neu.
device-ready = Bereit zum Spielen ohne Netz
device-not-ready = Noch nicht bereit zum Spielen ohne Netz.
device-not-stored = Das Spiel ließ sich hier nicht speichern. Zum Starten braucht es das Netz.
device-plain-http = Unter dieser Adresse braucht das Spiel zum Starten das Netz. Unter einer https-Adresse ginge es ohne.
device-offer = Im Zug spielen? Dafür lädst du einmal 6 MB.
device-get-ready = Für unterwegs laden
device-update = Neue Version verwenden
device-update-other-tabs = Schließe zuerst die anderen Tabs des Spiels.
device-needs-server = Langsame Spiele, Clubs und Benachrichtigungen brauchen einen Grasshopper-Server, und diese Adresse hat keinen.
device-alone = Zum Spielen auf mehreren Geräten braucht es einen Grasshopper-Server, und diese Adresse hat keinen.
device-server-away = Zum Spielen auf mehreren Geräten braucht es den Server, und der ist gerade nicht erreichbar.
device-game-elsewhere = Dieses Spiel ist nicht auf diesem Gerät. Es lässt sich nur dort spielen, wo es begonnen wurde.
device-game-cleared = Der Browser hat die Züge dieser Partie aus seinem Speicher gelöscht. Eine Sicherung kann sie zurückbringen.
device-unreadable-title = Einen Moment
device-here = auf diesem Gerät
device-pass-text = Ihr spielt alle auf diesem einen Gerät. Ein Vorhang verdeckt jede Hand, bis ihr Besitzer ihn hebt.
device-may-forget = Deine Spiele liegen in diesem Browser, der sie nach langer Pause löschen kann: Safari tut das nach einer Woche. Leg das Spiel auf den Home-Bildschirm oder speichere ab und zu eine Sicherung.
device-backup = Sicherung speichern
device-understood = Verstanden
start-door-pass = Dieses Gerät herumreichen
device-backup-differs = { $count ->
    [one] Ein Spiel wurde
   *[other] { $count } Spiele wurden
} auf diesem Gerät anders weitergespielt. Die Züge dieses Geräts bleiben.
