## Built into the pages, for browsers that cannot run them

page-no-script = Grasshopper needs JavaScript. Please switch it on, and load this page again.
page-too-old = This browser or TV is too old for Grasshopper. It needs at least Chrome { $chrome }, Safari { $safari } or Firefox { $firefox }. Update it, or use another device.
