## Built into the pages, for browsers that cannot run them

page-no-script = Grasshopper a besoin de JavaScript. Active-le, puis recharge cette page.
page-too-old = Ce navigateur ou ce téléviseur est trop ancien pour Grasshopper. Il faut au moins Chrome { $chrome }, Safari { $safari } ou Firefox { $firefox }. Mets-le à jour, ou prends un autre appareil.
