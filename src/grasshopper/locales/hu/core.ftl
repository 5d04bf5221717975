illegal-game-over = a játszma véget ért
illegal-not-a-move = { $move } se nem hívás, se nem lap (például R7)
illegal-bid-first = előbb mindenki hív, csak utána lehet lapot tenni
illegal-bids-closed = a hívások megvannak, most lapot kell tenni
illegal-bid-range = hívni 0 és a lapok száma (most { $size }) között lehet, ez tehát nem jó: { $bid }
illegal-bids-add-up = az osztó nem hívhat ennyit: { $bid }, mert a hívások összege a lapok száma lenne ({ $size })
rules-number = „{ $field }”: { $lowest } és { $highest } közötti egész szám lehet
rules-choice = „{ $field }”: az értéke { $one } vagy { $other } lehet
rules-hands-list = a „hands” 1–{ $highest } lapszámból álló lista lehet
rules-blind-size = a „blind” esetén az utolsó kör 1 lapos, nem { $size }
rules-not-an-object = „{ $field }”: JSON-objektumnak kell lennie
rules-unknown = a Grasshopper e változata nem ismeri ezt a szabályt: { $found }
rules-flag-differs = A --{ $flag } ellentmond a --rules értékének, amely szerint { $found }. Csak az egyiket add meg.
rules-option = --rules: { $cause }
illegal-not-in-hand = csak kézben lévő lapot lehet kitenni, ez pedig nincs ott: { $card }
illegal-must-trump = aduval kezdtek, ezért akinek van aduja, annak adut kell tennie, { $card } pedig nem adu

name-empty = Írj be egy nevet.
name-too-long = A név legfeljebb { $limit } karakter lehet.
name-has-controls = A névben nem lehet vezérlőkarakter.

file-missing = Nincs ilyen fájl: { $path }.
file-unreadable = { $path } nem olvasható: { $cause }.
file-too-large = A fájl nagyobb a megengedett { $limit } bájtnál.
file-too-deep = Az adat mélyebben van egymásba ágyazva a megengedett { $limit } szintnél.
file-empty = A fájl üres.
file-not-unicode = A fájl nem Unicode szöveg. Mentsd el UTF-8 kódolással, és próbáld újra.
file-not-json = A fájl sérült, vagy nem JSON: lásd { $line }. sor, { $column }. oszlop.
file-number-too-long = A fájlban túl hosszú szám áll.
file-key-twice = Ez a mező kétszer szerepel, más-más értékkel: „{ $key }”.
missing-extra = Ehhez kell egy kiegészítő: „{ $extra }”. A projekt mappájában futtasd ezt: pip install ".[{ $extra }]"
system-failure = A rendszer megtagadta: { $cause }

record-wrong-format = Ez nem játszmajegyzőkönyv: a „format” értéke „{ $format }” kellene legyen.
record-newer = A jegyzőkönyv verziója { $found }, a legújabb, amelyet ez a Grasshopper ismer: { $known }. Frissítsd a programot.
record-in-round = { $round }. kör: { $cause }
record-at-bid = { $round }. kör, { $player } hívása: { $cause }
record-at-trick = { $round }. kör, { $trick }. ütés, { $player }: { $cause }
record-field-missing = a jegyzőkönyvből hiányzik ez a mező: „{ $field }”
record-needs-object = „{ $field }” értéke objektum kell legyen, nem { $found }
record-needs-list = „{ $field }” értéke lista kell legyen, nem { $found }
record-needs-seats = „{ $field }”: { $seats } játékoshoz ugyanennyi elem kell, de { $found } van
record-needs-number = „{ $field }” értéke egész szám kell legyen { $lowest } és { $highest } között, nem { $found }
record-no-card = { $found } nem lap; a lap jele R, Y, G vagy B és egy szám 1 és 20 között
record-no-name = a „players” mezőbe nevek valók, nem { $found }
record-player-count = A játékhoz { $lowest }–{ $highest } játékos kell, a jegyzőkönyvben { $found } szerepel.
record-hand-size = mindenki { $size } lapot kap, de { $player } kezében { $found } van
record-card-twice = { $card } ({ $player } kezében) kétszer lett kiosztva
record-bid-out-of-turn = a hívás az osztó bal oldalától megy körbe, és { $player } még nem hívott
record-too-many-rounds = A jegyzőkönyvben { $found } kör van, a szabályai szerint legfeljebb { $limit } lehet.
record-too-many-plays = { $round }. kör: { $found } lapot tettek ki, pedig csak { $limit } lett kiosztva.
record-round-unfinished = { $round }. kör: nincs befejezve, mégis újabb kör követi.

result-round = Kör
result-start = Kezdő
result-legend = A cellákban: (hívás) ütés és pont. A pont utáni mínusz szöcskét jelent.
result-legend-plain = A cellákban: (hívás) ütés és pont.
result-grasshoppers = Szöcskék
result-misses = Elrontott
result-total = Összesen
result-winners =
    { $count ->
        [one] { $names } nyert.
       *[other] Holtversenyben nyert: { $names }.
    }
result-unfinished = A játszma még nem ért véget.
