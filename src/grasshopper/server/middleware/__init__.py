"""What a request passes before its route, in the order that `app` gives."""
