"""Pages, HTTP, WebSocket and MCP: thin adapters over the one command path in `app.live`."""
