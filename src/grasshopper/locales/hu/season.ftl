## A season's table, in the terminal and in the browser

season-everybody = Mindenki
season-not-every-round = A játszma csak annak számít, aki minden körben ott volt. Kimarad: { $names }.
season-no-place = A helyezéshez egyelőre kevés a játszma.
season-game-count = { $count } játszma
season-clash = { $one } és { $other } egy játszmában együtt játszott, ott két személynek számítanak ({ $game }).
season-column-name = Név
season-column-games = Játszma
season-column-wins = Győzelem
season-column-average = Átlag
season-column-exact = Pontos hívás
season-column-zeros = Sikeres nulla
season-column-grasshoppers = Szöcskék
season-column-misses = Elrontott
season-column-rating = Értékszám
season-figures-under = Az átlagok és ezek a rekordok az így játszott játszmákból valók: { $rules }
season-record-highest-total = Legtöbb pont
season-record-widest-win = Legnagyobb fölény
season-record-most-wins-in-a-row = Legtöbb győzelem egymás után
season-record-most-exact-in-a-row = Legtöbb pontos hívás egymás után
season-record-highest-bid-made = Legmagasabb teljesített hívás
season-record-most-grasshoppers = Legtöbb szöcske egy játszmában
