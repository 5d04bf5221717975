"""The HTTP and WebSocket way in. See docs/programmers/http.md."""
