net-unreachable = The game cannot be reached. Check the connection, and that the game is still running on its computer.
net-too-large = That is too large to send.
net-cannot-store = This browser will not remember your game. To keep your seat, save its private link: you find it under “Players”.
