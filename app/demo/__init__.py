"""The throwaway demo: invented clients, and shortcuts that `ombuds serve` never mounts."""
