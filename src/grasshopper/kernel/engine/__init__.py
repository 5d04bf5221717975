"""The rules on bitboards: a round's state, dealing, and many rounds side by side."""
