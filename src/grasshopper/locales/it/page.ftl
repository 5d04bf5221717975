## Built into the pages, for browsers that cannot run them

page-no-script = Grasshopper ha bisogno di JavaScript. Attivalo e ricarica la pagina.
page-too-old = Questo browser o televisore è troppo vecchio per Grasshopper. Serve almeno Chrome { $chrome }, Safari { $safari } o Firefox { $firefox }. Aggiornalo, oppure usa un altro dispositivo.
