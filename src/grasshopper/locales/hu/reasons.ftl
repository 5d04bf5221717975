## Why the coach suggests a move: one short sentence each.

reason-best-on-average = A rejtett lapok sokféle elosztását végigszámolva ez hozza a legtöbb pontot.
reason-zero-blind = { $players } lapból csak egy viszi az ütést, úgyhogy célozd meg a nullát.
reason-zero-weak =
    { $count ->
        [one] Az egyetlen lapod ({ $number }) nem adu és nem is nagy, úgyhogy célozd meg a nullát.
       *[other] Nincs adud, és a legnagyobb lapod is csak { $number }, úgyhogy célozd meg a nullát.
    }
reason-zero-lone-card = A lapod ({ $number }) nem adu, így bármelyik adu üti, úgyhogy célozd meg a nullát.
reason-zero-all-claimed = A többiek minden ütést elhívtak, így a legnagyobb adudat ({ $number }) is felülüthetik.
reason-zero-no-trump = Nincs adud, így ha adu van az asztalon, bátran eldobhatod a legnagyobb lapodat ({ $number }).
reason-zero-low-trumps =
    { $count ->
        [one] Az egyetlen adud csak { $number }, így elbújhat egy nagyobb alatt.
       *[other] A legnagyobb adud is csak { $number }, így elbújhat egy nagyobb alatt.
    }
reason-zero-small-cards = { $count } sima lapod van, amely legfeljebb { $number }, ezekkel kitérhetsz, úgyhogy célozd meg a nullát.
reason-zero-pays = A legnagyobb adudat ({ $number }) is felülüthetik, a nulla pedig annyit ér, hogy megéri a kockázatot.
reason-bid-top-trumps =
    { $count ->
        [one] Nálad van a legnagyobb játékban lévő adu, és az mindig üt.
       *[other] Nálad van a legnagyobb adukból { $count }, és mindegyik biztosan üt.
    }
reason-bid-trumps =
    { $count ->
        [one] Egy adud van, számíts egy ütésre.
       *[other] { $count } adud van, számíts mindegyikkel egy ütésre.
    }
reason-bid-high-cards =
    { $count ->
        [one] Nincs adud, de egy legalább { $number } értékű lap is üthet.
       *[other] Nincs adud, de { $count } legalább { $number } értékű lappal is lehet ütni.
    }
reason-bid-trumps-and-high = { $trumps } aduval és { $high } nagy lappal tudsz ütni.
reason-bid-spare-trumps = { $count } adud van, de nem kell mindegyiknek ütnie.
reason-bid-one-fewer = Ennyit nem hívhatsz ({ $number }), mert akkor kijönnének a hívások, úgyhogy próbálj eggyel kevesebbet ütni.
reason-bid-one-more = Ennyit nem hívhatsz ({ $number }), mert akkor kijönnének a hívások, úgyhogy próbálj eggyel többet ütni.
reason-bid-strongest =
    { $count ->
        [one] A legerősebb lapoddal ({ $number }) nehéz kitérni, számíts hát egy ütésre.
       *[other] A legerősebb lapjaid közül { $count } is jó eséllyel üt, még a leggyengébbjük ({ $number }) is.
    }
reason-last-card = Ez az utolsó lapod.
reason-only-trump = Aduval kezdtek, és ez az egyetlen adud ({ $number }).
reason-duck = Nem kell több ütés, és ez a legnagyobb lapod ({ $number }), amely most biztosan nem üt.
reason-shed-under-trump = Már van adu az asztalon, így ezt a lapot ({ $number }) nyugodtan eldobhatod.
reason-shed-under-equal = Ugyanez a szám ({ $number }) már az asztalon van, így a tiédet nyugodtan eldobhatod.
reason-shed-under-higher = Van nagyobb lap az asztalon ({ $higher }), így ezt ({ $number }) nyugodtan eldobhatod.
reason-shed-underbid = Több az ütés, mint a hívás, ezért dobd el ezt a lapot ({ $number }), amíg nem üthet.
reason-cannot-duck = Bármit teszel, tiéd az ütés, úgyhogy mostantól gyűjts: minden ütés számít.
reason-cannot-duck-shed = Bármit teszel, tiéd az ütés, úgyhogy szabadulj meg a legerősebbtől ({ $number }).
reason-weakest = Nem kell több ütés, és ez a leggyengébb kijátszható lapod ({ $number }).
reason-shed-trump-lead = Ha aduval kezdesz, a többieknek is adut kell tenniük, így egy nagyobb elviheti a tiédet ({ $number }).
reason-shed-to-taker = { $name } utánad jön, és még kell neki ütés, próbálj hát megszabadulni ettől a laptól ({ $number }).
reason-shed-early = Nem kell több ütés, próbálj hát megszabadulni ettől a laptól ({ $number }), amíg felülüthetik.
reason-take-last = Te teszel utoljára, és ezzel a lappal ({ $number }) megszerzel egy ütést, amely kell.
reason-take-unbeatable = Ezt a lapot ({ $number }) már semmi sem ütheti felül, és neked kell az ütés.
reason-cannot-take = Ezt az ütést egyik kijátszható lapod sem viszi el, engedd hát el ezt a lapot ({ $number }).
reason-shed-spare = A hívásodhoz van erősebb lapod, dobd hát el ezt ({ $number }), mielőtt fölösleges ütést vinne.
reason-keep-stronger = Most ezt tedd ({ $number }), az erősebb lapokat pedig tartsd meg: még { $count } ütés kell.
reason-can-wait = Már csak { $count } ütés kell, így ezt elengedheted.
reason-strongest = Még { $count } ütés kell, és ennél ({ $number }) nincs erősebb lapod.
reason-strongest-trump = Még { $count } ütés kell, és ez az adu ({ $number }) a legerősebb lapod.
reason-try-to-take = Még { $count } ütés kell, és ez a lap ({ $number }) elviheti a mostanit.
reason-take-overbid = Több a hívás, mint az ütés, ezért harcolj meg érte ezzel a lappal ({ $number }).
reason-spoil-take = A hívásod már elúszott, vidd hát el ezt az ütést: { $name } is szeretné.
reason-spoil-leave = A hívásod már elúszott, { $name } pedig így eggyel többet üt a kelleténél.
reason-lost-take = A hívásod már elúszott, de minden ütés számít még.
reason-lost-save = A hívásod már elúszott, tartsd meg az erősebb lapjaidat: minden ütés számít még.
