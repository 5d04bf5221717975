"""Self-play that trains the network of `expert` and `champion`. The only place that imports PyTorch."""
