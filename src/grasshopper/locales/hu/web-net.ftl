net-unreachable = A játék nem érhető el. Nézd meg, van-e kapcsolat, és fut-e még a játék a számítógépen.
net-too-large = Ez túl nagy ahhoz, hogy el lehessen küldeni.
net-cannot-store = Ez a böngésző nem jegyzi meg a játszmádat. Hogy megmaradjon a helyed, mentsd el a titkos linkjét: a „Játékosok” alatt találod.
