## Built into the pages, for browsers that cannot run them

page-no-script = A Grasshopperhez JavaScript kell. Kapcsold be, és töltsd újra az oldalt.
page-too-old = Ez a böngésző vagy tévé túl régi a Grasshopperhez. Legalább Chrome { $chrome }, Safari { $safari } vagy Firefox { $firefox } kell. Frissítsd, vagy használj másik eszközt.
