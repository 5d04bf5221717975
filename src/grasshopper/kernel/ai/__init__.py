"""What plays on the engine: the network, inference of hidden hands, search and self-play."""
