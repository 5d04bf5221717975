"""What travels over HTTP and WebSockets. The browser's types are generated from these models."""
