## Around the tutorial

tutorial-title = Tanulj meg játszani
tutorial-offer = Először jársz itt? Öt perc alatt megmutatom a játékot.
tutorial-offer-yes = Mutasd!
tutorial-skip = Kihagyom
tutorial-you = Te
tutorial-next = Tovább
tutorial-progress = { $step }. lépés, összesen { $steps }
tutorial-play = Jöhet egy igazi játszma
tutorial-again = Kezdjük elölről

## What the guide says, in words for a child of eight

tutorial-hello = Szia! Játsszunk Lilivel és Momóval! Mindenki letesz egy lapot, és a legjobb lap nyer.
tutorial-trick = Lili 9-est tett, Momo 12-est. A legnagyobb szám nyer, bármilyen színű. Tedd le a 17-esedet!
tutorial-trick-taken = Tiéd a három lap! Ezt úgy hívják: ütés. A következő körben mindenki két lapot kap.
tutorial-equal = Momo 15-öst tett, és neked is van 15-ösöd. Ilyenkor ki nyer? Tedd le, és kiderül!
tutorial-steer-equal = Tartsd meg azt a kis 2-est, van egy titka! Előbb próbáld ki a 15-öst.
tutorial-equal-first = Momo viszi az ütést. Ha a számok egyformák, az a lap nyer, amelyiket előbb tették le.
tutorial-trump = Egy 20-as! De minden körben van egy szuperszín, az adu. Most a zöld az. Tedd le a zöld 2-est!
tutorial-trump-taken = A legkisebb adu is üt minden más színt! Hogy mi az adu, azt mindig a felcsapott lap mutatja.
tutorial-bidding = Minden kör elején megtippeled, hányat fogsz ütni. Ez a hívásod. Eddig én tippeltem helyetted.
tutorial-bid-one = Most a piros az adu. Van egy nagy adud és két kis lapod. Hányat fogsz ütni?
tutorial-steer-more = A piros 19-esed olyan erős, hogy szinte biztosan ütni fog. Próbáld az 1-et!
tutorial-steer-fewer = Bátor vagy! De a 2-es és az 5-ös túl kicsi. Csak a piros 19-es erős. Próbáld az 1-et!
tutorial-add-up = Add össze a hívásokat: 1 + 2 + 1 az 4. De csak 3 ütés van, úgyhogy meg kell küzdened a tiédért!
tutorial-who-leads = Lili 2-t hívott, ő a legtöbbet. Aki a legtöbbet hívja, az kezd minden ütést.
tutorial-led-trump = Lili aduval kezdett. Ilyenkor neked is adut kell tenned, ha van. A legnagyobb adu nyer!
tutorial-enough = Megvan az egy ütés, amit hívtál. Többet már ne üss! A túl sok ugyanúgy hiba, mint a túl kevés.
tutorial-any-card = Most nem adu az első lap, ezért bármelyik lapodat leteheted. Válassz egyet!
tutorial-last-card = Ügyes! Most tedd le az utolsó lapodat.
tutorial-exact = 1-et hívtál, és 1-et ütöttél. Pont jó! Ez 10 pont, és még 1 minden ütésért: 11 pont.
tutorial-zero = Most jön a legjobb: ha 0-t hívsz, és egyet sem ütsz, 20 pontot kapsz! Nincs adud, próbáld ki!
tutorial-steer-zero = Lili mindkét ütést akarja, és a nulla több pontot ér. Próbáld a 0-t!
tutorial-shed = Sárga adu van az asztalon, így most nem üthetsz. Gyorsan szabadulj meg a veszélyes lapodtól!
tutorial-steer-shed = Vigyázz! Akkor megmaradna a 19-esed, és elvihetné a következő ütést. Dobd el most a 19-est!
tutorial-duck = Okos! Ezt a 19-esed elvitte volna. A kis 3-assal nem lesz baj.
tutorial-zero-kept = Egyet sem ütöttél. Megtartottad a nullát: 20 pont!
tutorial-lone-trump = Most csak egy lapod van, és az egy nagy adu. Mennyit hívsz?
tutorial-steer-lone-trump = A kék 15-ösödet csak nagyobb adu ütheti, így szinte biztosan viszi az ütést. Próbáld az 1-et!
tutorial-you-lead = Lili is 1-et hívott, de te mondtad előbb. Ezért te kezdesz!
tutorial-trumped = Jaj, Lilinek nagyobb aduja volt! 1-et hívtál, de egyet sem ütöttél. A jó hívás sem jön be mindig.
tutorial-grasshopper = Ha nem jön be a hívás, ütésenként csak 1 pont jár, meg egy szöcske, mint én. A végén mindegyik 5 pontba kerül.
tutorial-blind = Az utolsó a vak kör: senki sem nézheti meg a lapját! Csak tippelj: 0 vagy 1?
tutorial-blind-kept = 6-osod volt, így nem ütöttél. Eltaláltad: még 20 pont!
tutorial-blind-missed = 6-osod volt, így nem ütöttél. Még egy szöcske, de ez csak a szerencsén múlt!
tutorial-done = Neked van a legtöbb pontod, nyertél! Már az egész játékot ismered. Egy igazi játszmában 10 lapig nő a kéz.
