site-not-built = A webalkalmazás nincs lefordítva. Futtasd egyszer a ./play parancsot, vagy telepítsd a Grasshoppert wheel csomagból.
site-folder-taken = Itt már más is van: { $path }. Adj meg egy új vagy üres mappát.
site-done = A játék ide került: { $path } ({ $count } fájl). Ezt a mappát bármilyen webtárhelyre feltöltheted.
device-no-workbooks = Szerver nélkül az Excel-fájl nem olvasható. Mentsd el CSV-ként, és azt importáld.
site-wrong-relay = { $address } nem közvetítő címe. Így írd: wss://broker.example:8084/mqtt; a ws:// csak ezen a gépen jó, 127.0.0.1 vagy localhost címmel.
site-relay-or-none = Vagy a --relay, vagy a --no-relay kapcsolót add meg, ne mindkettőt.
