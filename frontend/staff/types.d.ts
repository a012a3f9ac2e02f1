/** What the server sends to caseworkers. */

import type { Layout } from "../shared/layout.js";
import type { LiveSocket } from "../shared/live.js";
import type { View } from "../shared/types.js";

export interface Member {
  id: string;
  name: string;
  role: "caseworker" | "auditor";
  lockedFor: string | null;
}

/** The figures are absent while `freshness` is "unknown" or "damaged". */
export interface ClientRow {
  id: string;
  label: string;
  form: string;
  freshness: "current" | "checking" | "unknown" | "damaged";
  online: boolean;
  agentOnline: boolean;
  handedOver: boolean;
  handoffTo: string | null;
  lastActivity: string;
  erasure: { at: string; days: number };
  priority: "urgent" | "attention" | "working" | "done";
  urgency: [number, number];
  name?: string;
  stage?: "filling" | "ready" | "certified" | "packet" | "outdated";
  answered?: number;
  total?: number;
  waiting?: number;
  conflicts?: number;
  replies?: number;
  deadline?: { day: string; days: number; firm: boolean } | null;
}

export interface Caseload {
  clients: Record<string, ClientRow>;
  invitations: { id: string; label: string; expiresAt: string }[];
}

/** One client's open filing. */
export interface Client {
  id: string;
  me: Member;
  layout: Layout;
  socket: LiveSocket;
  line: LiveSocket<Caseload>;
  /** The latest request about the client, which may be what ends the sockets. */
  asking: Promise<unknown>;
  readonly view: View;
  readonly row: ClientRow;
  /** An address under the filing's own, read as staff. */
  address(path: string): string;
  /** Throws ApiError if it is refused. */
  run(command: { type: string } & Record<string, unknown>): Promise<unknown>;
}
