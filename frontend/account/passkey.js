/** Making and using a passkey. Each gives the JSON that the server checks. */

/** @import { Value } from "../shared/types.js" */
import { api } from "../shared/api.js";
import { refusal } from "./parts.js";

/** @type {Record<string, string>} */
const FAILURES = { NotAllowedError: "cancelled", InvalidStateError: "exists" };

/** @param {() => Promise<Credential | null>} ceremony */
async function perform(ceremony) {
  try {
    return /** @type {PublicKeyCredential} */ (await ceremony()).toJSON();
  } catch (error) {
    const { name } = /** @type {Error} */ (error);
    throw refusal(`account.passkey.${FAILURES[name] ?? "unsupported"}`);
  }
}

/** @param {Value} options */
export function createPasskey(options) {
  return perform(() =>
    navigator.credentials.create({
      publicKey: PublicKeyCredential.parseCreationOptionsFromJSON(options),
    }),
  );
}

/** @param {Value} options */
export function usePasskey(options) {
  return perform(() =>
    navigator.credentials.get({
      publicKey: PublicKeyCredential.parseRequestOptionsFromJSON(options),
    }),
  );
}

export async function passkeyForSignIn() {
  return usePasskey(await api("/api/sign-in/options", { body: {} }));
}

export async function addApplicantPasskey() {
  const credential = await createPasskey(await api("/api/account/passkeys/options", { body: {} }));
  await api("/api/account/passkeys", { body: { credential } });
}
