"""What the store can refuse. No message holds stored data, so all are safe to log."""


class LogError(Exception):
    pass


class StartupError(LogError):
    """The store cannot be opened. The message gives the operator the cause and the remedy."""


class StoreUnavailable(LogError):
    """The database is down or full. A write may or may not have landed; trying again is safe."""


class SeqTaken(LogError):
    """Another writer appended first: read what is new and decide again."""


class SealBroken(LogError):
    """A sealed value was altered, or was sealed for another purpose or under another key."""


class UnknownFiling(LogError):
    def __init__(self, filing_id: str) -> None:
        super().__init__("there is no such filing")
        self.filing_id = filing_id


class UnknownFormVersion(LogError):
    def __init__(self, digest: str) -> None:
        super().__init__(f"the form version {digest} is missing or altered")
        self.digest = digest


class FilingErased(LogError):
    def __init__(self, erased_at: int) -> None:
        super().__init__("the filing was erased")
        self.erased_at = erased_at


class LogDamaged(LogError):
    """`seq` is the first event that cannot be trusted."""

    def __init__(self, seq: int, cause: str = "does not verify") -> None:
        super().__init__(f"event {seq} {cause}")
        self.seq = seq
        self.cause = cause
