"""Ids, tokens for programs and codes for people. Only a secret's fingerprint is ever stored."""

import hashlib
import secrets
import unicodedata

# Crockford's alphabet, which leaves out the letters that are mistaken for digits.
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("OIL", "011")


def new_id() -> str:
    return secrets.token_hex(10)


def new_token(prefix: str) -> str:
    return prefix + secrets.token_urlsafe(32)


def new_code(groups: int) -> str:
    """Groups of four characters, which carry 20 bits each."""
    return "-".join("".join(secrets.choice(_ALPHABET) for _ in range(4)) for _ in range(groups))


def fingerprint(secret: str) -> bytes:
    return hashlib.sha256(secret.encode(errors="replace")).digest()


def code_fingerprint(typed: str) -> bytes:
    """The same for a code however it was typed, or pasted as the end of its link."""
    code = unicodedata.normalize("NFKC", typed.rpartition("#")[2]).upper()
    return fingerprint("".join(filter(str.isalnum, code)).translate(_LOOKALIKES))
