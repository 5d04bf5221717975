"""Score sheets from games with real cards: reading them and writing them."""
