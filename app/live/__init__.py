"""Open filings: a command becomes events, then durable, then patches to everyone watching."""
