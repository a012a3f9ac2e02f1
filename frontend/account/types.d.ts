/** What the server sends about ways in and sharing. */

export interface Device {
  id: string;
  label: string;
  way: "started" | "pairing" | "recovery" | "passkey" | "handover" | "reentry" | "in_person";
  admittedBy: string | null;
  addedAt: string;
  seenAt: string;
  agentActed: boolean;
}

export interface Account {
  device: string;
  devices: Device[];
  newcomers: Device[];
  passkeys: { id: string; label: string; addedAt: string }[];
  recoveryCodeMadeAt: string | null;
}

export interface Person {
  id: string;
  name: string;
  role: string;
}

export interface Grant {
  id: string;
  name: string;
  expiresAt: string;
  seenAt: string | null;
}

export interface Handoff {
  id: string;
  from: string;
  to: string;
}

export interface Reading {
  by: Person;
  kind: string;
  detail: string;
  at: string;
}

export interface AccessView {
  /** Null on a caseworker's screen that has been handed to the applicant. */
  account: Account | null;
  auditable: boolean;
  caseworkers: (Person & { since: string })[];
  handoffs: Handoff[];
  agents: Grant[];
  watching: Person[];
  readings: Reading[];
  moreReadings: boolean;
}

export interface ShownCode {
  id: string;
  code: string;
  address: string;
  link: string;
  qr: string;
  expiresAt: string;
  localOnly: boolean;
}

export interface SigningTerms {
  agentHere: boolean;
  hasPasskey: boolean;
  mayAddPasskey: boolean;
  otherDevices: string[];
}
