## Around the tutorial

tutorial-title = Spielen lernen
tutorial-offer = Neu hier? Ich zeige dir das Spiel in fünf Minuten.
tutorial-offer-yes = Zeig's mir
tutorial-skip = Überspringen
tutorial-you = Du
tutorial-next = Weiter
tutorial-progress = Schritt { $step } von { $steps }
tutorial-play = Eine echte Partie spielen
tutorial-again = Noch einmal von vorn

## What the guide says, in words for a child of eight

tutorial-hello = Hallo! Wir spielen mit Lili und Momo. Alle legen eine Karte auf den Tisch, und die beste gewinnt.
tutorial-trick = Lili hat eine 9 gelegt, Momo eine 12. Die höchste Zahl gewinnt, egal in welcher Farbe. Spiel deine 17!
tutorial-trick-taken = Du hast die drei Karten gewonnen! Das nennt man einen Stich. In der nächsten Runde gibt es zwei Karten.
tutorial-equal = Momo hat eine 15 gelegt, und du hast auch eine. Wer gewinnt dann? Probier es aus!
tutorial-steer-equal = Behalte die kleine 2, sie hat ein Geheimnis! Probier zuerst deine 15.
tutorial-equal-first = Momo macht den Stich. Bei gleichen Zahlen gewinnt die Karte, die zuerst lag.
tutorial-trump = Eine 20! Aber jede Runde hat eine Superfarbe, den Trumpf. Jetzt ist es Grün. Spiel deine grüne 2!
tutorial-trump-taken = Sogar ein winziger Trumpf schlägt alle anderen Farben! Was Trumpf ist, zeigt immer die aufgedeckte Karte.
tutorial-bidding = Vor jeder Runde rätst du, wie viele Stiche du machst. Das ist deine Ansage. Bisher habe ich für dich geraten.
tutorial-bid-one = Jetzt ist Rot Trumpf. Du hast einen großen Trumpf und zwei kleine Karten. Wie viele Stiche machst du?
tutorial-steer-more = Deine rote 19 ist so stark, dass sie fast sicher einen Stich macht. Versuch es mit 1!
tutorial-steer-fewer = Mutig! Aber die 2 und die 5 sind zu klein. Nur die rote 19 ist stark. Versuch es mit 1!
tutorial-add-up = Zähl die Ansagen zusammen: 1 + 2 + 1 ist 4. Es gibt aber nur 3 Stiche, also musst du um deinen kämpfen!
tutorial-who-leads = Lili hat 2 angesagt, am meisten von allen. Wer am meisten ansagt, spielt in jedem Stich zuerst aus.
tutorial-led-trump = Lili hat mit Trumpf angefangen. Dann musst du auch Trumpf spielen, wenn du einen hast. Der höchste gewinnt!
tutorial-enough = Das ist der eine Stich, den du angesagt hast. Jetzt keinen mehr! Zu viele sind so falsch wie zu wenige.
tutorial-any-card = Diesmal ist die erste Karte kein Trumpf, also darfst du jede Karte spielen. Such dir eine aus!
tutorial-last-card = Gut gemacht! Spiel jetzt deine letzte Karte.
tutorial-exact = 1 angesagt, 1 gemacht. Genau richtig! Das gibt 10 Punkte und 1 für jeden Stich dazu: 11 Punkte.
tutorial-zero = Jetzt kommt das Beste: Sag 0 an, mach keinen Stich, und du bekommst 20 Punkte! Du hast keinen Trumpf, trau dich.
tutorial-steer-zero = Lili will beide Stiche, und die Null bringt mehr Punkte. Versuch es mit 0!
tutorial-shed = Ein gelber Trumpf liegt da, also kannst du nicht gewinnen. Schnell, wirf deine gefährliche Karte ab!
tutorial-steer-shed = Vorsicht! Dann bleibt deine 19 übrig und macht vielleicht den nächsten Stich. Wirf jetzt die 19 ab.
tutorial-duck = Schlau! Deine 19 hätte diesen Stich gemacht. Mit der kleinen 3 passiert dir nichts.
tutorial-zero-kept = Kein einziger Stich. Du hast deine Null gehalten: 20 Punkte!
tutorial-lone-trump = Jetzt nur eine Karte, und es ist ein hoher Trumpf. Was sagst du an?
tutorial-steer-lone-trump = Nur ein höherer Trumpf schlägt deine blaue 15, also macht sie fast sicher den Stich. Nimm die 1!
tutorial-you-lead = Lili hat auch 1 angesagt, aber du warst zuerst dran. Also spielst du aus!
tutorial-trumped = Oh nein, Lili hatte einen höheren Trumpf! 1 angesagt, 0 gemacht. Auch eine gute Ansage kann schiefgehen.
tutorial-grasshopper = Eine falsche Ansage bringt nur 1 Punkt pro Stich und einen Grashüpfer wie mich. Jeder kostet am Ende 5 Punkte.
tutorial-blind = Zum Schluss kommt die Blindrunde: Niemand darf seine Karte ansehen! Rate einfach: 0 oder 1?
tutorial-blind-kept = Deine Karte war eine 6, also kein Stich. Richtig geraten: noch 20 Punkte!
tutorial-blind-missed = Deine Karte war eine 6, also kein Stich. Noch ein Grashüpfer, aber das war nur Pech!
tutorial-done = Du hast die meisten Punkte und gewinnst! Jetzt kennst du das ganze Spiel. In echt gibt es bis zu 10 Karten.
