"""Score sheets from games with real cards: reading them, writing them, and adding them up to a season."""
