"""The HTTP and WebSocket way in. See docs/http.md."""
