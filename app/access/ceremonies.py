"""WebAuthn's two ceremonies. The library is slow to import, so it loads on first use."""

import json
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any
from urllib.parse import urlsplit

from msgspec import Struct

from app.access.durations import MINUTE
from app.access.errors import AccessError

CEREMONY_LIFE = 5 * MINUTE
# ES256, EdDSA and RS256, by their COSE numbers.
_ALGORITHMS = (-7, -8, -257)

# The JSON forms of the browser's PublicKeyCredential and of the options that ask for one.
Credential = dict[str, Any]
Options = dict[str, Any]


class Site(Struct, frozen=True):
    """The address that a passkey is tied to, and the name that the browser shows for it."""

    origin: str
    name: str = "Ombuds"

    @property
    def host(self) -> str:
        return urlsplit(self.origin).hostname or ""


class NewKey(Struct, frozen=True):
    credential_id: bytes
    public_key: bytes
    sign_count: int


def _encode(data: bytes) -> str:
    return urlsafe_b64encode(data).rstrip(b"=").decode()


def _decode(text: str) -> bytes:
    return urlsafe_b64decode(text + "==")


def _descriptors(credential_ids: Iterable[bytes]) -> list[dict[str, str]]:
    return [{"type": "public-key", "id": _encode(each)} for each in credential_ids]


def creation_options(
    site: Site, challenge: bytes, owner_id: str, owner_name: str, existing: Iterable[bytes]
) -> Options:
    return {
        "rp": {"id": site.host, "name": site.name},
        "user": {"id": _encode(owner_id.encode()), "name": owner_name, "displayName": owner_name},
        "challenge": _encode(challenge),
        "pubKeyCredParams": [{"type": "public-key", "alg": each} for each in _ALGORITHMS],
        "timeout": CEREMONY_LIFE,
        "excludeCredentials": _descriptors(existing),
        # Discoverable, because nobody has a user name to type.
        "authenticatorSelection": {"residentKey": "required", "userVerification": "required"},
        "attestation": "none",
    }


def request_options(site: Site, challenge: bytes, allowed: Iterable[bytes] = ()) -> Options:
    return {
        "rpId": site.host,
        "challenge": _encode(challenge),
        "timeout": CEREMONY_LIFE,
        "allowCredentials": _descriptors(allowed),
        "userVerification": "required",
    }


@contextmanager
def _refusing() -> Iterator[None]:
    # The client made every byte, and the parsers beneath the library raise errors of many kinds.
    try:
        yield
    except Exception as error:
        raise AccessError("PASSKEY_REFUSED") from error


def claimed(credential: Credential) -> tuple[bytes, bytes]:
    """The challenge that a credential says it answers, and its id. Nothing is verified yet."""
    with _refusing():
        client_data = json.loads(_decode(credential["response"]["clientDataJSON"]))
        return _decode(client_data["challenge"]), _decode(credential["rawId"])


def verify_creation(site: Site, credential: Credential, challenge: bytes) -> NewKey:
    from webauthn import verify_registration_response

    with _refusing():
        made = verify_registration_response(
            credential=credential,
            expected_challenge=challenge,
            expected_rp_id=site.host,
            expected_origin=site.origin,
            require_user_verification=True,
        )
    return NewKey(made.credential_id, made.credential_public_key, made.sign_count)


def verify_assertion(
    site: Site, credential: Credential, challenge: bytes, public_key: bytes, sign_count: int
) -> int:
    """Returns the key's new signature count."""
    from webauthn import verify_authentication_response

    with _refusing():
        return verify_authentication_response(
            credential=credential,
            expected_challenge=challenge,
            expected_rp_id=site.host,
            expected_origin=site.origin,
            credential_public_key=public_key,
            credential_current_sign_count=sign_count,
            require_user_verification=True,
        ).new_sign_count
