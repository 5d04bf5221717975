## Refusals

coach-tutorial-off-script = A bemutató itt nem ezzel folytatódik: { $move }.
coach-not-your-turn = Tippet akkor kaphatsz, amikor te következel.
coach-no-hints = A házigazda nem engedélyezte neked a tippeket.
coach-no-such-seat = Ebben a játszmában nincs ilyen hely: { $seat }. A helyek száma 0 és { $last } között van.
coach-no-such-position = A játszma nem jutott el eddig az állásig.
coach-nothing-played = Ebben a játszmában még nem történt semmi. Gyere vissza az első kör után!
coach-no-such-review = Ez az elemzés nincs (már) meg a szerveren. Nyisd meg újra a játszmát vagy a fájlját.
coach-review-not-ready = Ennek a játszmának az elemzése még nincs kész.
coach-bad-tally = Egy játszma tárolt adatai sérültek.
coach-no-such-day = Erre a napra nincs napi leosztás.
coach-busy = Az edző most másokkal foglalkozik. Próbáld újra kicsit később.
coach-interrupted = Az edzőt félbeszakították. Próbáld újra!
challenge-cut = Ennek a linknek hiányzik a vége. Kérd el újra, és másold ki az egészet.
challenge-damaged = Ebben a linkben útközben megváltozott valami. Kérd el újra.
challenge-newer = Ez a link egy újabb Grasshopperből való. Előbb frissítsd ezt.
challenge-needs-bots = Csak olyan játszma küldhető kihívásként, amelyet egy ember játszott robotok ellen.
challenge-no-take-back = Kihívásban nem lehet lépést visszavonni.

## A hint in the terminal

coach-play = Tedd ezt: { $card }.
coach-bid = Hívj ennyit: { $bid }.
coach-chance = { $bid }: { $percent }%
coach-chances = Az egyes hívások esélye: { $chances }

## A review in the terminal

coach-reviewing = Elemzés
coach-round = { $round }. kör, adu: { $trump }, lapok: { $hand }
coach-at-bid = hívás
coach-at-trick = { $trick }. ütés
coach-loss = { $verdict }: jobb lett volna: { $best } (+{ $loss })
coach-moment = { $round }. kör, { $place }, { $move }:
coach-good-choices = { $name }: { $choices } döntésből { $good } volt hibátlan.
