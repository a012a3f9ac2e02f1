/** Caseworkers' and auditors' pages share one document. The address says which to draw. */

const [, area, within] = location.pathname.split("/");

if (area === "audit")
  await (within ? import("../audit/filing.js") : import("../audit/register.js"));
else await (within ? import("./client.js") : import("./caseload.js"));

export {};
