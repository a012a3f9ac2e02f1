"""The agent's tools: which are legal moves now, what each takes, and what calling one does."""
