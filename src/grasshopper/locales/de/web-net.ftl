net-unreachable = Das Spiel ist nicht erreichbar. Prüfe die Verbindung und ob das Spiel auf seinem Computer noch läuft.
net-too-large = Das ist zu groß zum Senden.
net-cannot-store = Dieser Browser merkt sich deine Partie nicht. Damit du deinen Platz behältst, speichere seinen privaten Link: Du findest ihn unter „Mitspieler“.
